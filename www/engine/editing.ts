/** Changes to a study's tree. Each gives a new tree, or throws a coded error. */
export {
  editDelete,
  editNotes,
  editPromote,
  editRemarks,
  editSetup,
  editTags,
  editText,
  ProblemSearch,
} from "../../pkg/sinapsis.js";
