/** Changes to a study's tree. Each gives a new tree, or throws a coded error. */
export {
  editDelete,
  editNotes,
  editPromote,
  editSetup,
  editTags,
  editText,
  ProblemSearch,
  treeAddLine,
} from "../../pkg/sinapsis.js";
