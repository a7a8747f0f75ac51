//! `include_dir!` cannot tell Cargo that a pattern was added.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
