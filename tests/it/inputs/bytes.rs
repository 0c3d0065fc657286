//! Files that are packed, in another encoding, or not text at all.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::run;

const LIST: &str = "puzzle,note\n1....2....4...23,café\n...3...11..44.1.,\n";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn gzip_and_marked_utf_16_read_as_the_plain_text_does() {
    let marked = format!("\u{feff}{LIST}");
    let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let (start, end) = LIST.as_bytes().split_at(20);
    let expected = run(&["batch", "--keep"], LIST).stdout;
    for bytes in
        [marked.as_bytes(), &little, &big, &gzip(&little), &[gzip(start), gzip(end)].concat()]
    {
        let run = run(&["batch", "--keep"], bytes);
        assert_eq!((run.code, &run.stdout, run.stderr.as_str()), (0, &expected, ""));
    }
}

#[test]
fn gzip_that_is_cut_off_or_too_long_a_line_loses_nothing_before_that() {
    let packed = gzip(LIST.as_bytes());
    let cut = run(&["batch", "--no-header"], &packed[..packed.len() - 4]);
    assert_eq!((cut.code, cut.stdout.lines().count()), (2, 2), "{}", cut.stderr);
    let long = format!("{LIST}{}", "1".repeat(17 << 20)).replace(",", " ");
    let long = run(&["batch", "--no-header"], gzip(long.as_bytes()));
    assert_eq!((long.code, long.stdout.lines().count()), (2, 2), "{}", long.stderr);
    assert!(long.stderr.contains("line 4 is longer than the limit of 16 MiB"));
}

#[test]
fn a_file_that_is_not_text_is_refused_whole() {
    for start in
        [&b"%PDF-1.7"[..], b"PK\x03\x04", b"\xff\xd8\xff\xe0", b"PAR1\x15", b"ARROW1\0\0\x01\x02"]
    {
        let run = run(&["batch"], [start, b"\n", LIST.as_bytes()].concat());
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains("not text: save"));
    }
    assert_eq!(run(&["batch"], "PK 1....2....4...23 \u{1b}[0m").code, 0);
}
