//! Turns the arguments into the window or a subcommand.

mod cli;
mod files;
mod grading;
#[cfg(feature = "gui")]
mod gui;
mod i18n;
mod opening;
mod picture;
mod signals;
#[cfg(all(windows, feature = "gui"))]
mod windows;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    windows::attach_console();
    let status = cli::Arguments::from_environment().and_then(|arguments| match arguments.command {
        Some(command) => command.run(),
        None => open_window(&arguments.window),
    });
    cli::exit_code(status)
}

#[cfg(feature = "gui")]
fn open_window(arguments: &cli::WindowArguments) -> anyhow::Result<cli::Status> {
    let options = arguments.launch_options();
    // A mistyped argument comes from a script or a terminal, and must not leave a dialog waiting.
    let may_be_from_desktop = options.is_ok() || arguments.names_existing_file();
    #[cfg(windows)]
    windows::detach_console();
    let result = options.and_then(gui::run);
    #[cfg(windows)]
    let has_terminal = result.is_err() && windows::attach_console();
    #[cfg(not(windows))]
    let has_terminal = std::io::IsTerminal::is_terminal(&std::io::stderr());
    if let Err(error) = &result
        && may_be_from_desktop
        && !has_terminal
    {
        gui::show_error(error);
    }
    result.map(|()| cli::Status::Yes)
}

#[cfg(not(feature = "gui"))]
fn open_window(arguments: &cli::WindowArguments) -> anyhow::Result<cli::Status> {
    arguments.launch_options()?;
    anyhow::bail!("this build has no window; {}", opening::TRY_A_SUBCOMMAND)
}
