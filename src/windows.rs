//! What the packaged Windows program needs, as it is given no console.

use rfd::{MessageDialog, MessageLevel};

/// Lets it print to the terminal that started it. With a console of its own, or from Explorer, nothing happens.
pub fn use_the_terminal() {
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Closing a console ends every program that is attached to it.
pub fn leave_the_terminal() {
    let _ = winsafe::FreeConsole();
}

/// Goes back to the terminal for an error. With none, it shows what would be written to nowhere.
pub fn show_if_unseen(error: &anyhow::Error) {
    if winsafe::AttachConsole(winsafe::PidParent::Parent).is_err() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("N-Queens");
        dialog.set_description(format!("Error: {error:#}")).show();
    }
}
