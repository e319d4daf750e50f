//! Console handling for the packaged Windows program, which starts without a console of its own.

/// Lets the program print to the terminal that started it. Does nothing, and returns `false`, if the program has a
/// console already or was started from Explorer.
pub fn attach_console() -> bool {
    winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok()
}

/// Detaches from the terminal, because closing a console ends every program that is attached to it.
pub fn detach_console() {
    let _ = winsafe::FreeConsole();
}
