//! The examples in `--help`, and the recipes that need another program.

use super::*;
use crate::support::project_path;

/// Runs a script at home in the folder, with the binary on the PATH.
fn shell(folder: &Folder, script: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("PATH=\"${{0%/*}}:$PATH\"; {script}"), BINARY]);
    run_command(shell.current_dir(folder.path()).env("HOME", folder.path()), "")
}

#[test]
fn every_example_in_the_help_works() {
    let folder = Folder::with(&[]);
    let mut copy = Command::new("cp");
    assert!(
        copy.arg("-R").arg(project_path("puzzles")).arg(folder.path()).status().unwrap().success()
    );
    for command in COMMANDS.into_iter().chain([""]) {
        let help = shell(&folder, &format!("sudograde {command} --help")).stdout;
        let (_, examples) = help.split_once("Examples:\n").expect(command);
        for example in examples.lines().take_while(|line| !line.is_empty()) {
            let run = shell(&folder, example);
            // A puzzle with several solutions to list is improper.
            let code = i32::from(example.contains("--list-solutions"));
            assert_eq!(run.code, code, "{example}: {}", run.stderr);
        }
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn gnu_parallel_gives_the_rows_of_a_single_run() {
    let list = random_list(50);
    let table = format!("puzzle,note\n{}", list.replace('\n', ",kept\n"));
    let folder = Folder::with(&[("list.txt", &list), ("list.csv", &table)]);
    let manual = std::fs::read_to_string(project_path("docs/commands.md")).unwrap();
    let recipes: Vec<_> = manual.lines().filter(|line| line.starts_with("parallel ")).collect();
    assert_eq!(recipes.len(), 2);
    // Each recipe, with the column of its `index`, which starts again in each block.
    for (recipe, index) in recipes.into_iter().zip([0, 2]) {
        let graded_by = |script: &str| -> (Vec<String>, Vec<String>) {
            let run = shell(&folder, script);
            assert_eq!(run.code, 0, "{script}: {}", run.stderr);
            let split = |row: &str| {
                let mut cells: Vec<_> = row.split(',').collect();
                (cells.remove(index).into(), cells.join(","))
            };
            folder.read("graded.csv").lines().map(split).unzip()
        };
        let (indexes, rows) = graded_by(&recipe.replace("10M", "1k"));
        let (all_indexes, all_rows) = graded_by(&recipe[recipe.find("sudograde").unwrap()..]);
        assert_ne!(indexes, all_indexes, "the list was not split");
        assert_eq!((rows.len(), rows), (50, all_rows));
    }
}
