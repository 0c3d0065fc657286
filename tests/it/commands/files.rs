//! Inputs named on the command line, and `-o`.

use super::*;

#[test]
fn files_stdin_and_typed_puzzles_mix_in_order() {
    let folder = Folder::with(&[("a.txt", EASY)]);
    let args = ["batch", "--no-header", "--columns=index,file,grade", "a.txt", EASY_SOLVED, "-"];
    assert_eq!(run_command(&mut folder.command(&args), HARD).stdout, "1,a.txt,1\n2,,0\n3,-,4\n");
}

#[test]
fn a_typed_puzzle_may_start_with_a_dash() {
    let dashed = HAS_26_SOLUTIONS.replace('.', "-");
    let run = run(&["batch", &dashed, "--columns=puzzle", "--no-header"], "");
    assert_eq!(run.stdout, lines([HAS_26_SOLUTIONS]));
}

#[test]
fn a_mistyped_file_name_is_not_a_puzzle() {
    for name in
        ["puzles.txt", "sudoku1234567.txt", "1234341221434....txt", &format!("out/{EASY}.sdk")]
    {
        assert_refused(&["solve", name], "", &format!("cannot read {name}"));
    }
}

#[test]
fn a_mistyped_puzzle_is_not_a_missing_file() {
    let run = run(&["solve", &EASY[1..]], "");
    assert!(
        run.code == 1 && run.stderr.contains("argument 1: ") && run.stderr.contains("80"),
        "{run:?}"
    );
    assert_refused(&["solve", "53..7"], "", "81 cells, not 5");
}

#[test]
fn an_input_with_no_puzzle_exits_2() {
    for command in ["solve", "grade", "batch", "hint", "print"] {
        assert_refused(&[command], "", "there is no puzzle in stdin");
    }
    assert_refused(&["batch", "--format=json"], "Only a title\n", "there is no puzzle in stdin");
    assert_refused(&["batch", "."], "", "cannot read .");
}

#[test]
fn a_bad_input_loses_none_of_the_others() {
    let folder = Folder::with(&[("a.txt", EASY), ("empty.txt", "")]);
    let run = folder.run(&["solve", "--format=line", "gone.txt", "a.txt", "empty.txt", "a.txt"]);
    assert_eq!((run.code, run.stdout), (2, lines([EASY_SOLVED; 2])));
    assert!(run.stderr.contains("gone.txt") && run.stderr.contains("empty.txt"));
}

#[test]
fn the_extension_picks_the_format_unless_one_is_given() {
    let folder = Folder::with(&[]);
    for (name, format) in
        [("a.TSV", "tsv"), ("a.json", "json"), ("a.jsonl", "jsonl"), ("a.txt", "csv")]
    {
        assert_eq!(folder.run(&["batch", EASY, "-o", name]).stdout, "");
        assert_eq!(folder.read(name), output(&["batch", EASY, "--format", format], ""));
    }
    folder.run(&["solve", EASY, "-o", "b.json", "--format=line"]);
    assert_eq!(folder.read("b.json"), lines([EASY_SOLVED]));
    assert_refused(&["solve", EASY, "-o", "b.pdf"], "", "does not write pdf");
}

#[test]
fn no_command_writes_over_a_file_that_it_reads() {
    let (list, map) = (lines([EASY]), "1122112233443344");
    let folder = Folder::with(&[("list.txt", &list), ("map.txt", map)]);
    std::fs::hard_link(folder.path().join("list.txt"), folder.path().join("twin.txt")).unwrap();
    for line in [
        "solve list.txt -o list.txt",
        "grade list.txt --output ./list.txt",
        "hint list.txt -o twin.txt",
        "batch list.txt --band hard --format line -o list.txt",
        "batch -o list.txt",
        &format!("batch {HARD} --exclude list.txt -o list.txt"),
        &format!("check {EASY} --position list.txt -o list.txt"),
        &format!("hint {EASY} --position list.txt -o list.txt"),
        "generate --exclude list.txt -o list.txt",
        "generate --rules diagonal --rules regions=map.txt -o map.txt",
        "print ...3...11..44.1. --rules regions=map.txt -o map.txt",
    ] {
        let mut command = folder.command(&Vec::from_iter(line.split(' ')));
        if line == "batch -o list.txt" {
            command.stdin(std::fs::File::open(folder.path().join("list.txt")).unwrap());
        }
        let ended = command.output().unwrap();
        let message = String::from_utf8_lossy(&ended.stderr);
        assert!(
            ended.status.code() == Some(2) && message.contains("is an input"),
            "{line}: {message}"
        );
        assert_eq!([folder.read("list.txt"), folder.read("map.txt")], [&list, map]);
    }
    assert_eq!(folder.names(), ["list.txt", "map.txt", "twin.txt"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_leaves_only_whole_lines() {
    let folder = Folder::with(&[]);
    for target in ["-o named.txt", "> redirected.txt"] {
        let script = format!("ulimit -f 2; exec '{BINARY}' generate -n 100 --seed 1 {target}");
        let run =
            run_command(Command::new("sh").args(["-c", &script]).current_dir(folder.path()), "");
        let written = folder.read(target.split_once(' ').unwrap().1);
        assert!(run.code == 2 && run.stderr.contains("cannot write to"), "{run:?}");
        assert!(written.lines().count() > 5 && written.len().is_multiple_of(82), "{written}");
    }
}

#[test]
fn a_failed_run_leaves_a_good_file_alone() {
    let folder = Folder::with(&[("good.csv", "good"), ("none", "no puzzle")]);
    for inputs in [&["none"][..], &["gone"], &[EASY, "gone"], &[EASY, "--size=3"]] {
        assert_eq!(folder.run(&[&["batch", "-o", "good.csv"], inputs].concat()).code, 2);
        assert_eq!(folder.read("good.csv"), "good");
    }
    assert_eq!(folder.run(&["batch", "none", "-o", "new.csv"]).code, 2);
    assert_eq!(folder.names(), ["good.csv", "none"]);
    assert_refused(&["batch", EASY, "-o", "no/such/folder.csv"], "", "cannot write to no/such");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real", "old"), ("plain", "")]);
    let path = |name| folder.path().join(name);
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    std::fs::set_permissions(path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real", path("link")).unwrap();
    symlink("new", path("dangling")).unwrap();
    for (link, target) in [("link", "real"), ("dangling", "new")] {
        folder.run(&["solve", "--format=line", EASY, "-o", link]);
        assert!(path(link).is_symlink());
        assert_eq!(folder.read(target), lines([EASY_SOLVED]));
    }
    assert_eq!([mode("real"), mode("new")], [0o640, mode("plain")]);
}

#[cfg(target_os = "linux")]
#[test]
fn devices_and_pipes_are_written_in_place() {
    let solve = |target| ["solve", "--format=line", EASY, "-o", target];
    assert_eq!(output(&solve("/dev/null"), ""), "");
    assert_eq!(output(&solve("/dev/stdout"), ""), lines([EASY_SOLVED]));

    let folder = Folder::with(&[("log", "earlier\n")]);
    let log = std::fs::File::options().append(true).open(folder.path().join("log")).unwrap();
    folder.command(&solve("/dev/stdout")).stdout(log).status().unwrap();
    assert_eq!(folder.read("log"), lines(["earlier", EASY_SOLVED]));

    assert!(Command::new("mkfifo").arg(folder.path().join("fifo")).status().unwrap().success());
    let mut writer = folder.command(&solve("fifo")).spawn().unwrap();
    assert_eq!(folder.read("fifo"), lines([EASY_SOLVED]));
    assert!(writer.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_exits_2() {
    for args in [&["batch", "-j1"][..], &["batch", "-j2"], &["print"], &["generate"]] {
        assert_refused(&[args, &["-o", "/dev/full"]].concat(), EASY, "cannot write to /dev/full");
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let typed = (args[0] != "generate").then_some(EASY);
        let ended = Command::new(BINARY).args(args).args(typed).stdout(full).output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
    }
}

#[test]
fn an_extension_that_no_command_writes_needs_a_format() {
    let folder = Folder::with(&[]);
    for (command, name) in [("print", "a.png"), ("batch", "a.ODS"), ("batch", "a.csv.xz")] {
        let run = folder.run(&[command, EASY, "-o", name]);
        assert!(run.code == 2 && run.stderr.contains("does not write"), "{run:?}");
    }
    assert_eq!(folder.run(&["batch", EASY, "-o", "a.xls", "--format=tsv"]).code, 0);
    assert_eq!(folder.names(), ["a.xls"]);
}

#[test]
fn a_grid_typed_without_quotes_is_one_puzzle() {
    for width in [9, 1] {
        let mut args = vec!["solve", "--format=line"];
        args.extend((0..81).step_by(width).map(|start| &EASY[start..start + width]));
        assert_eq!(output(&args, ""), lines([EASY_SOLVED]));
        args.push("gone");
        let run = run(&args, "");
        assert!(run.code == 2 && run.stderr.contains("\"gone\" is neither"), "{run:?}");
    }
}

#[test]
fn an_input_that_the_results_are_added_to_is_refused() {
    let folder = Folder::with(&[("list.txt", EASY)]);
    let list = || {
        std::fs::File::options()
            .read(true)
            .append(true)
            .open(folder.path().join("list.txt"))
            .unwrap()
    };
    for input in ["list.txt", "-"] {
        let ended =
            folder.command(&["batch", input]).stdin(list()).stdout(list()).output().unwrap();
        assert!(String::from_utf8_lossy(&ended.stderr).contains("is also the output"), "{input}");
        assert_eq!((ended.status.code(), folder.read("list.txt").as_str()), (Some(2), EASY));
    }
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    assert_refused(&["batch", EASY, "-o", "x.parquet"], "", "does not write parquet");
    assert_refused(&["print", EASY, "-o", "x.ps"], "", "does not write ps");
}

#[test]
fn results_that_cannot_take_their_place_are_kept_beside_it() {
    let folder = Folder::with(&[]);
    let mut command = folder.command(&["batch", "-o", "out.csv"]);
    let piped = std::process::Stdio::piped;
    let mut child = command.stdin(piped()).stderr(piped()).spawn().unwrap();
    super::streams::wait_until(|| !folder.names().is_empty());
    // No file can be renamed onto a folder.
    std::fs::create_dir(folder.path().join("out.csv")).unwrap();
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), EASY.as_bytes()).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("results are in out.partial.csv"));
    assert!(ended.status.code() == Some(2) && folder.read("out.partial.csv").contains(EASY_SOLVED));
}

#[test]
fn print_spares_every_file_that_it_reads() {
    let folder = Folder::with(&[("1.svg", EASY), ("font.ttf", "a font")]);
    let font = ["print", "1.svg", "--font", "font.ttf", "--format", "pdf", "-o", "font.ttf"];
    for args in [&["print", "1.svg", "-o", "{number}.svg"][..], &font] {
        let run = folder.run(args);
        assert!(run.code == 2 && run.stderr.contains("is an input"), "{run:?}");
    }
    assert_eq!([folder.read("1.svg"), folder.read("font.ttf")], [EASY, "a font"]);
}

#[test]
fn a_print_that_fails_replaces_no_picture() {
    let list = format!("{EASY} a\n{HARD} {}\n", "b".repeat(260));
    let folder = Folder::with(&[("list.txt", &list), ("a.svg", "old")]);
    let run = folder.run(&["print", "list.txt", "-o", "{label}.svg"]);
    assert!(run.code == 2 && run.stderr.contains("a.svg is left as it was"), "{run:?}");
    assert_eq!((folder.read("a.svg").as_str(), folder.names().len()), ("old", 2));
}

#[test]
fn a_name_that_ends_in_gz_is_packed() {
    let folder = Folder::with(&[("list", EASY)]);
    for args in ["batch list -o list.gz --format csv", "batch list.gz -o list.json.gz"] {
        assert_eq!(folder.run(&Vec::from_iter(args.split(' '))).code, 0);
    }
    for (name, start) in [("list.gz", "index,"), ("list.json.gz", "[")] {
        let packed = std::fs::read(folder.path().join(name)).unwrap();
        let text = std::io::read_to_string(flate2::read::GzDecoder::new(&packed[..])).unwrap();
        assert!(text.starts_with(start) && text.contains(EASY_SOLVED), "{text}");
        let padded = [packed, vec![0; 20_000]].concat();
        assert_eq!(output(&["batch", "--format=line"], padded), format!("{EASY}\n"));
    }
}

#[test]
#[cfg(unix)]
fn a_workbook_that_cannot_be_written_leaves_nothing_behind() {
    let folder =
        Folder::with(&[("list.txt", &format!("{EASY}\n").repeat(2000)), ("a.xlsx", "old")]);
    let script = format!("trap '' XFSZ; ulimit -f 8; exec '{BINARY}' batch list.txt -o a.xlsx");
    let run = run_command(Command::new("sh").args(["-c", &script]).current_dir(folder.path()), "");
    assert!(
        run.code == 2 && run.stderr.starts_with("sudograde: cannot write to a.xlsx"),
        "{run:?}"
    );
    assert_eq!((folder.read("a.xlsx").as_str(), folder.names().len()), ("old", 2));
}

#[test]
fn a_solutions_picture_is_a_file_of_the_same_kind_beside_the_puzzles() {
    let folder = Folder::with(&[]);
    folder.run(&["print", EASY, "--solutions", "-o", "s.svg.gz"]);
    assert_eq!(folder.names(), ["s-solution.svg.gz", "s.svg.gz"]);
    let no_file = folder.run(&["print", EASY, "--solutions", "--format=svg", "-o", "."]);
    assert!(no_file.stderr.contains("a solution's picture needs a file"), "{no_file:?}");
}

#[test]
fn a_book_file_finds_a_map_with_a_plus_in_its_name() {
    let book = "rules = 'regions=a+b.txt'";
    let folder = Folder::with(&[("a+b.txt", "AABB\nAABB\nCCDD\nCCDD\n"), ("book.toml", book)]);
    let path = folder.path().join("book.toml");
    let args = ["print", "...3...11..44.1.", "--format=svg", "--book", path.to_str().unwrap()];
    assert!(run(&args, "").stdout.contains("<svg"));
}

#[test]
fn symbols_of_no_width_are_drawn() {
    let symbols = "\u{902}\u{941}\u{942}\u{947}";
    let run = run(&["generate", "--size=4", "--seed=1", "--format=text", "--symbols", symbols], "");
    assert_eq!(run.code, 0, "{}", run.stderr);
}
