//! Compiles the server again when a file is added to the site that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=../../dist");
}
