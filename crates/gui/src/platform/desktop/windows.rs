//! What miniquad and a program with no console need on Windows.
#![allow(unsafe_code, reason = "miniquad offers none of this, so we ask Win32")]

use std::env;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::process::{Command, ExitCode, Stdio};
use std::ptr::null_mut;

use macroquad::math::{UVec2, ivec2};
use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetDC, GetDeviceCaps, LOGPIXELSX, ReleaseDC, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_PROCESSKEY};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DefWindowProcW, GetWindowRect, MB_ICONERROR, MessageBoxW, SPI_GETWORKAREA, SetProcessDPIAware,
    SystemParametersInfoW, WM_DROPFILES, WM_KEYDOWN, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MBUTTONDOWN,
    WM_MBUTTONUP, WM_RBUTTONDOWN, WM_RBUTTONUP,
};
use windows_sys::w;

use super::common::Monitor;
use super::dropped;

/// `MK_LBUTTON`, `MK_RBUTTON` and `MK_MBUTTON`: those that a mouse message says are still down.
const BUTTONS: usize = 0x13;

const LONGEST_PATH: usize = 1 << 15;

/// Writes to the terminal that started us. With none, it runs the program again to catch what that
/// writes, shows it in a box if it fails, and gives its status.
pub(crate) fn find_a_place_for_errors() -> Option<ExitCode> {
    // SAFETY: both take plain numbers.
    let has_stderr = unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        !GetStdHandle(STD_ERROR_HANDLE).is_null()
    };
    if has_stderr {
        return None;
    }
    let mut again = Command::new(env::current_exe().ok()?);
    let output = again.args(env::args_os().skip(1)).stdin(Stdio::null()).output().ok()?;
    if !output.status.success() && !output.stderr.is_empty() {
        let text = String::from_utf8_lossy(&output.stderr);
        let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a nul.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Lianlian"), MB_ICONERROR) };
    }
    Some(output.status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(1).into())
}

pub(crate) fn monitor() -> Option<Monitor> {
    let mut room = RECT::default();
    // SAFETY: the work area is a RECT, and the device context is given back.
    let dots_per_inch = unsafe {
        // miniquad will ask for the same. Until then, every screen would claim 96.
        SetProcessDPIAware();
        SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut room).cast(), 0);
        let screen = GetDC(null_mut());
        let dots_per_inch = GetDeviceCaps(screen, LOGPIXELSX as i32);
        ReleaseDC(null_mut(), screen);
        dots_per_inch
    };
    let size = ivec2(room.right - room.left, room.bottom - room.top);
    (size.min_element() > 0)
        .then(|| Monitor { size: size.as_vec2(), scale: dots_per_inch as f32 / 96.0 })
}

/// miniquad's window.
pub(crate) struct Window {
    handle: HWND,
    /// Where it was before full screen.
    place: RECT,
}

impl Window {
    pub(crate) fn adopt() -> Self {
        // SAFETY: this is the window's thread, and each call refuses a null handle.
        unsafe {
            let handle = WindowFromDC(wglGetCurrentDC());
            SetWindowSubclass(handle, Some(intercept), 0, 0);
            Self { handle, place: RECT::default() }
        }
    }

    pub(crate) fn note_position(&mut self) {
        // SAFETY: it writes one RECT.
        unsafe { GetWindowRect(self.handle, &raw mut self.place) };
    }

    /// miniquad leaves full screen at the size of the screen.
    pub(crate) fn restore(&self, size: UVec2) {
        window::set_window_size(size.x, size.y);
        window::set_window_position(self.place.left as u32, self.place.top as u32);
    }
}

/// Sees the window's messages before miniquad does.
unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    subject: WPARAM,
    details: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: a message is passed on as it came, or its subject is read as what it says.
    unsafe {
        match message {
            // miniquad would also report the Enter or Backspace that an input method has used.
            WM_KEYDOWN if subject == usize::from(VK_PROCESSKEY) => {
                DefWindowProcW(window, message, subject, details)
            }
            // miniquad would read all of whatever is dropped, and panic at a folder.
            WM_DROPFILES => {
                let (files, mut path) = (subject as HDROP, vec![0; LONGEST_PATH]);
                let length = DragQueryFileW(files, 0, path.as_mut_ptr(), LONGEST_PATH as u32);
                DragFinish(files);
                dropped::put(OsString::from_wide(&path[..length as usize]).into());
                0
            }
            // Without a capture, a button that is released outside the window would stay held.
            WM_LBUTTONDOWN | WM_MBUTTONDOWN | WM_RBUTTONDOWN => {
                SetCapture(window);
                DefSubclassProc(window, message, subject, details)
            }
            WM_LBUTTONUP | WM_MBUTTONUP | WM_RBUTTONUP if subject & BUTTONS == 0 => {
                ReleaseCapture();
                DefSubclassProc(window, message, subject, details)
            }
            _ => DefSubclassProc(window, message, subject, details),
        }
    }
}
