//! The built-in course is embedded in the binary, so a new case must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=cases");
    println!("cargo::rerun-if-changed=solutions");
}
