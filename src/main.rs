fn main() -> std::process::ExitCode {
    pegbot::cli::main()
}
