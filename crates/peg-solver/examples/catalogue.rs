//! Prints the catalogue of daily puzzles, which is kept in `src/puzzle/sharp/catalogue.txt`.

fn main() {
    print!("{}", peg_solver::puzzle::sharp::new_catalogue());
}
