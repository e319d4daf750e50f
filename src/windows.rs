//! Console handling for the packaged Windows program, which starts without a console of its own.

use rfd::{MessageDialog, MessageLevel};

/// Lets the program print to the terminal that started it. Does nothing if the program has a console already, or was
/// started from Explorer.
pub fn attach_console() {
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Detaches from the terminal, because closing a console ends every program that is attached to it.
pub fn detach_console() {
    let _ = winsafe::FreeConsole();
}

/// Attaches to the terminal again, so that `error` can be printed. If there is no terminal, shows it in a dialog.
pub fn attach_console_or_show_error(error: &anyhow::Error) {
    if winsafe::AttachConsole(winsafe::PidParent::Parent).is_err() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("N-Queens");
        dialog.set_description(format!("Error: {error:#}")).show();
    }
}
