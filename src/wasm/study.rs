//! The exported reader and writer of studies.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::reader::read_text;
use super::study_argument::StudyReader;
use super::study_value;
use crate::notation;

/// Every study in `text`. A rule set that a study names overrides `rules`.
#[wasm_bindgen(js_name = readStudies, unchecked_return_type = "Study[]")]
pub fn read_studies(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    let studies = read_text(text, rules, Argument::long_text, notation::read_studies)?;
    let mut builder = study_value::Builder::new();
    Ok(studies.iter().map(|study| builder.study(study)).collect::<js_sys::Array>().into())
}

/// The text from which `readStudies` reads `studies` back.
#[wasm_bindgen(js_name = writeStudies)]
pub fn write_studies(
    #[wasm_bindgen(unchecked_param_type = "Study[]")] studies: JsValue,
) -> Result<String, Failure> {
    let mut reader = StudyReader::new();
    let items = reader.items(&Argument::new("studies", studies))?;
    let studies = items.iter().map(|item| reader.study(item)).collect::<Result<Vec<_>, _>>()?;
    Ok(notation::write_studies(&studies)?)
}
