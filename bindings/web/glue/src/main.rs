//! Writes a WebAssembly module's JavaScript and TypeScript types: `glue MODULE FOLDER`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: glue MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("sudograde").web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.typescript(true).omit_default_module_path(false).generate(folder)
}
