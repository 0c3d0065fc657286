//! The code follows the table of modules in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::project_path;

fn is_test(path: &Path) -> bool {
    path.ends_with("tests.rs") || path.parent().unwrap().ends_with("tests")
}

/// The modules that the code at this path names, tests apart.
fn imports(path: &Path, found: &mut BTreeSet<String>) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| imports(&entry.unwrap().path(), found));
    } else if path.extension() == Some("rs".as_ref()) && !is_test(path) {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        for line in lines.filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let list = rest.strip_prefix('{').map_or(vec![rest], |it| it.split(", ").collect());
                let name =
                    |it: &str| it.split(|it: char| !it.is_alphabetic()).next().unwrap().into();
                found.extend(list.into_iter().map(name));
            }
        }
    }
}

#[test]
fn each_module_imports_only_those_above_it_and_the_command_line_goes_through_the_api() {
    let page = fs::read_to_string(project_path("docs/architecture.md")).unwrap();
    let table = page.split("## Modules").nth(1).unwrap().split("\n## ").next().unwrap();
    let cells = table.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
    let order: Vec<_> = cells.flat_map(|(names, _)| names.split("`, `")).collect();
    assert_eq!(order.len() + 2, fs::read_dir(project_path("src")).unwrap().count());
    for (place, &module) in order.iter().enumerate() {
        let mut found = BTreeSet::new();
        for name in [format!("src/{module}"), format!("src/{module}.rs")] {
            if project_path(&name).exists() {
                imports(&project_path(&name), &mut found);
            }
        }
        let allowed = match module {
            "cli" => &["api", "cli", "read", "render", "report", "spelling"],
            _ => &order[..=place],
        };
        found.retain(|name| !allowed.contains(&name.as_str()));
        assert!(found.is_empty(), "{module} imports {found:?}");
    }
}
