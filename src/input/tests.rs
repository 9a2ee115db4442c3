//! What must hold for any bytes, however they arrive. The integration tests have the exact messages.

use crate::error::Error;
use crate::judge::{solve, Job};
use crate::support::Rng;
use std::io::{self, Read};

/// Cases in many forms, each with its answer.
const CASES: [(&str, &str); 9] = [
    ("3 4 5\nS.X.\n..X.\n...D\n", "YES\n"),
    ("2 2 3\r\nS.\r\n.D\r\n", "NO\n"),
    ("2 11\na#.......x.\n..x###.r...\n", "11\n"),
    ("\u{feff}2 2 ax .r\n", "2\n"),
    ("\n 2\u{a0}3 3\t\n s . x\n\n\u{3000}. . d \n", "YES\n"),
    ("1 6\na\u{2026}r\n", "5\n"),
    ("1 3 4294967295\nS.D\n", "NO\n"),
    ("9 1\na\n.\n.\nx\n.\n.\n.\n.\nr\n", "9\n"),
    ("0 0 0\n", ""),
];

/// Gives no more than `limit` bytes to a read, and every other read is interrupted.
struct Trickle<'a> {
    bytes: &'a [u8],
    limit: usize,
    reads: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reads += 1;
        if self.reads % 2 == 1 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let length = buffer.len().min(self.limit);
        self.bytes.read(&mut buffer[..length])
    }
}

/// The answers, and then any refusal.
fn outcome(bytes: &[u8], limit: usize) -> String {
    let mut output = Vec::new();
    let job = Job {
        name: "",
        input: &mut Trickle {
            bytes,
            limit,
            reads: 0,
        },
        output: &mut output,
        only: None,
    };
    let refusal = match solve(job) {
        Ok(()) => String::new(),
        Err(Error::Refused(it)) => format!("{}:{}: {}", it.at.line, it.at.column, it.message),
        Err(_) => panic!("an I/O error in memory"),
    };
    assert!(
        refusal.len() < 200 && !refusal.contains(char::is_control),
        "{refusal:?}"
    );
    String::from_utf8(output).unwrap() + &refusal
}

#[test]
fn reads_may_end_anywhere() {
    let (input, answers): (String, String) = CASES.into_iter().unzip();
    for limit in 1..=input.len() {
        assert_eq!(
            outcome(input.as_bytes(), limit),
            answers,
            "{limit} bytes a read"
        );
    }
}

fn check_mutations(count: usize) {
    const LIKELY: &[u8] = b"0123456789 \n\r\t-.SDXarx#\xe2\x80\xa6\xef\0";
    let mut rng = Rng::new(2);
    for _ in 0..count {
        let cases = [(); 4].map(|()| CASES[rng.between(0, CASES.len() - 1)]);
        let mut bytes = cases.map(|(text, _)| text).concat().into_bytes();
        let mut intact = bytes.len();
        for _ in 0..rng.between(1, 3) {
            let at = rng.between(0, bytes.len() - 1);
            intact = intact.min(at);
            match rng.between(0, 4) {
                0 => bytes[at] ^= 1 << rng.between(0, 7),
                1 if bytes.len() > 1 => drop(bytes.remove(at)),
                2 if at > 0 => bytes.truncate(at),
                3 => bytes.insert(at, rng.between(0, 255) as u8),
                _ => bytes.insert(at, LIKELY[rng.between(0, LIKELY.len() - 1)]),
            }
        }
        let before_damage = cases.iter().map_while(|&(text, answer)| {
            intact = intact.checked_sub(text.len())?;
            Some(answer)
        });
        let whole = outcome(&bytes, usize::MAX);
        let shown = bytes.escape_ascii();
        assert!(
            whole.starts_with(&before_damage.collect::<String>()),
            "{shown}"
        );
        // Short reads never take the fast path, so this also checks it against the slow one.
        assert_eq!(outcome(&bytes, rng.between(1, 3)), whole, "{shown}");
    }
}

#[test]
fn damage_causes_no_panic_and_spares_earlier_answers() {
    check_mutations(50_000);
}

#[test]
#[ignore = "takes about a minute"]
fn slowest_damage_by_the_million() {
    check_mutations(5_000_000);
}
