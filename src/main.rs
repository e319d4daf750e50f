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
    #[cfg(windows)]
    windows::detach_console();
    let result = options.and_then(gui::run);
    #[cfg(windows)]
    if let Err(error) = &result {
        windows::attach_console_or_show_error(error);
    }
    result.map(|()| cli::Status::Yes)
}

#[cfg(not(feature = "gui"))]
fn open_window(arguments: &cli::WindowArguments) -> anyhow::Result<cli::Status> {
    arguments.launch_options()?;
    anyhow::bail!("this build has no window; {}", opening::TRY_A_SUBCOMMAND)
}
