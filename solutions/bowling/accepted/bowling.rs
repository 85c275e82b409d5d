use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || -> i64 {
        let word = words.next().expect("another number");
        word.parse().expect("a whole number")
    };

    let throws = next() - 1;
    let mut pins = vec!["I"; next() as usize];

    for _ in 0..throws {
        let (left, right) = (next(), next());
        for pin in left..=right {
            pins[pin as usize - 1] = ".";
        }
    }

    println!("{}", pins.join(" "));
}
