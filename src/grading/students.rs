//! What a file's name tells: whose it is, and whether it can be a program's output.

use std::path::Path;

/// The extensions of source code, documents, pictures, programs and projects, separated by spaces.
const OTHER_EXTENSIONS: &str = "py pyc pyw ipynb c cc cpp cxx h hpp java class jar js mjs ts go rs cs kt scala swift rb php pl hs \
    lisp rkt ml m r lua dart pas asm sh bat ps1 html htm css xml toml yml yaml lock md tex pdf doc docx odt rtf pages ppt \
    pptx xls xlsx png jpg jpeg gif bmp heic svg webp mp4 mov exe dll so dylib o obj pdb ilk sln csproj vcxproj filters user \
    iml cbp depend layout dev rar 7z tar gz tgz";
/// How the names of a project's other files end, without their extensions.
const OTHER_NAMES: [&str; 6] = ["readme", "license", "licence", "makefile", "cmakelists", "requirements"];
const SYSTEM_NAMES: [&str; 5] = ["__macosx", "__pycache__", "node_modules", "thumbs.db", "desktop.ini"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    Output,
    Zip,
    Other,
}

impl FileKind {
    pub fn from_path(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        if is_zip(path) {
            Self::Zip
        } else if OTHER_EXTENSIONS.split(' ').any(|other| other == extension)
            || OTHER_NAMES.iter().any(|name| stem.ends_with(name))
        {
            Self::Other
        } else {
            Self::Output
        }
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Whether a file that is not text is named as compilers name programs: `a.out`, or `queens`.
pub(super) fn is_named_like_a_program(path: &Path) -> bool {
    path.extension().is_none_or(|extension| extension == "out")
}

/// Whether a file or folder with this name is hidden, or was made by a system or a tool.
pub(super) fn is_system_file(name: &Path) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || SYSTEM_NAMES.contains(&name.as_str())
}

/// Whose a file is. `relative` is its path below the class's own folder or zip.
pub(super) fn student_name(relative: &Path, is_container: bool) -> String {
    if let Some(name) = relative.iter().find_map(|step| name_from_platform(step.to_str()?)) {
        return name.to_owned();
    }
    let mut steps = relative.iter();
    let first = Path::new(steps.next().unwrap_or_default());
    let is_folder = (is_container || steps.next().is_some()) && !is_zip(first);
    let name = if is_folder { first.as_os_str() } else { first.file_stem().unwrap_or(first.as_os_str()) };
    name.to_string_lossy().into_owned()
}

/// Whether the last step of `path` is named as Moodle or Canvas names a student's submission.
pub(super) fn names_student(path: &Path) -> bool {
    path.file_name().and_then(|name| name_from_platform(name.to_str()?)).is_some()
}

/// `NAME` in Moodle's `NAME_ID_assignsubmission_file`, or in Canvas's `NAME_ID_ID_FILE` and `NAME_LATE_ID_ID_FILE`.
fn name_from_platform(file_name: &str) -> Option<&str> {
    /// A date such as `2026_12_31` has shorter numbers.
    const MIN_ID_DIGITS: usize = 3;
    let is_id = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((start, _)) = file_name.split_once("_assignsubmission_") {
        return Some(start.rsplit_once('_').filter(|(_, id)| is_id(id)).map_or(start, |(name, _)| name));
    }
    file_name.match_indices('_').find_map(|(end, _)| {
        let [user, file, _] = file_name[end + 1..].splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
        let name = &file_name[..end];
        let has_ids = is_id(user) && is_id(file) && file.len() >= MIN_ID_DIGITS && !name.is_empty();
        has_ids.then(|| name.strip_suffix("_LATE").or(name.strip_suffix("_late")).unwrap_or(name))
    })
}
