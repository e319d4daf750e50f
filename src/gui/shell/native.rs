//! Opens the native window, or explains why it cannot open. The explanation is for the terminal, so it is in English.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use eframe::egui::{Context, IconData, RawInput, Ui, Vec2, ViewportBuilder};
use eframe::{CreationContext, NativeOptions};
use rfd::{MessageDialog, MessageDialogResult, MessageLevel};

use super::desktop::{SystemDesktop, is_set};
use super::scale::MIN_WINDOW_SIZE;
use super::window::Window;
use crate::files;
use crate::gui::settings::WindowShape;
use crate::gui::storage::{Restored, data_folder};
use crate::i18n::Language;
use crate::opening::{LaunchOptions, TRY_A_SUBCOMMAND};
use crate::picture::{APP_ICON, Bitmap};
use crate::signals::{self, INTERRUPTED};

const ICON_SIDE: u32 = 256;
/// How long the window has to save after a signal. The wait is limited because the display may be gone already.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);
/// X11 ignores a request to maximize until the window is on the screen, so the request is repeated for this many
/// frames.
const MAXIMIZE_ATTEMPTS: u32 = 60;

/// Wraps `Window` with what only a real desktop needs: handling signals and restoring the maximized state.
struct NativeWindow {
    window: Window,
    winit_window: Option<Arc<winit::window::Window>>,
    maximize_attempts_left: u32,
    is_interrupted: Arc<AtomicBool>,
}

impl NativeWindow {
    fn new(window: Window, context: &CreationContext) -> Self {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_interrupted);
        let ctx = context.egui_ctx.clone();
        signals::on_signal(move || {
            flag.store(true, Ordering::Relaxed);
            ctx.request_repaint();
            std::thread::sleep(SHUTDOWN_TIMEOUT);
            files::clean_up_and_exit(INTERRUPTED);
        });
        files::clean_up_on_thread_exit();
        let maximize_attempts_left = if window.app.settings().window.is_maximized { MAXIMIZE_ATTEMPTS } else { 0 };
        Self { window, winit_window: context.winit_window().cloned(), maximize_attempts_left, is_interrupted }
    }
}

impl eframe::App for NativeWindow {
    /// Keeps the maximized state up to date, which on macOS eframe reads only once.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let Some(winit_window) = &self.winit_window else { return };
        let is_maximized = winit_window.is_maximized();
        self.maximize_attempts_left = if is_maximized { 0 } else { self.maximize_attempts_left.saturating_sub(1) };
        if self.maximize_attempts_left > 0 {
            winit_window.set_maximized(true);
            ctx.request_repaint();
        }
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.maximized = Some(is_maximized || self.maximize_attempts_left > 0);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.is_interrupted.load(Ordering::Relaxed) {
            self.window.app.close();
            files::clean_up_and_exit(INTERRUPTED);
        }
        self.window.logic(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.window.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.window.app.close();
    }
}

/// Opens the window and returns when it is closed.
pub fn run(launch: LaunchOptions) -> Result<()> {
    if !has_display() {
        bail!("there is no display to open a window on; {TRY_A_SUBCOMMAND}");
    }
    let restored = data_folder().map(|folder| Restored::from_folder(&folder)).unwrap_or_default();
    let options = NativeOptions {
        viewport: viewport(restored.saved.settings.window),
        clipboard_shortcuts: false,
        // Quit in the system's menu would end the program without the question about an unfinished export.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..NativeOptions::default()
    };

    // The windowing libraries panic over a missing system library. Until the window is up, that is an error to report.
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let has_opened = Cell::new(false);
    let create = |context: &CreationContext| {
        panic::set_hook(previous_hook);
        has_opened.set(true);
        #[cfg(target_os = "linux")]
        super::desktop::follow_system_theme(context.egui_ctx.clone());
        let desktop = Arc::new(SystemDesktop::new(context));
        let window = Window::new(&context.egui_ctx, restored, launch, desktop, Language::from_system());
        Ok(Box::new(NativeWindow::new(window, context)) as Box<dyn eframe::App>)
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("nqueens", options, Box::new(create))));
    let cause = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) if has_opened.get() => bail!("the window has failed: {error}"),
        Err(panic) if has_opened.get() => panic::resume_unwind(panic),
        Ok(Err(error)) => describe_error(&error),
        Err(panic) => describe_panic(panic.as_ref()),
    };
    Err(anyhow!("the window cannot open: {cause}; {TRY_A_SUBCOMMAND}"))
}

fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos")) || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// Shows `error` in a message of the system, for a launch that has no terminal to print it to.
pub fn show_error(error: &anyhow::Error) {
    if !has_display() {
        return;
    }
    let text = format!("Error: {error:#}");
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("N-Queens");
    // On Linux the dialog is zenity's, which reads markup, and which not every desktop has.
    #[cfg(target_os = "linux")]
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    if dialog.set_description(&text).show() != MessageDialogResult::Ok {
        #[cfg(target_os = "linux")]
        let _ = super::desktop::notify("N-Queens", &text);
    }
}

fn viewport(shape: WindowShape) -> ViewportBuilder {
    let rgba = Bitmap::from_svg(APP_ICON, Some(ICON_SIDE)).into_rgba();
    ViewportBuilder::default()
        .with_app_id("nqueens")
        .with_icon(IconData { rgba, width: ICON_SIDE, height: ICON_SIDE })
        .with_inner_size(Vec2::from(shape.size.map(f32::from)).max(MIN_WINDOW_SIZE))
        .with_maximized(shape.is_maximized)
        .with_min_inner_size(MIN_WINDOW_SIZE)
}

fn describe_error(error: &eframe::Error) -> String {
    if let eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) = error {
        // The text before the last colon is a location in the library's source.
        let text = error.to_string();
        return format!("the display cannot be reached ({})", text.rsplit(": ").next().unwrap_or(&text));
    }
    let software_renderer = if cfg!(target_os = "linux") { " (on Debian, libgl1 and libgl1-mesa-dri)" } else { "" };
    format!(
        "OpenGL 2.0 is not available. Install your graphics card's driver. In a virtual machine or on a remote desktop, \
         switch 3D acceleration on, or install the Mesa software renderer{software_renderer}"
    )
}

fn describe_panic(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map_or("", String::as_str);
    let library = text.split([' ', '"']).find(|word| word.contains(".so")).unwrap_or("a system library");
    format!("{library} is missing; the README lists the system libraries needed")
}
