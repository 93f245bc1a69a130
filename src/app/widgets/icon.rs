//! Line icons on a 24 × 24 grid.

use yew::Html;

use super::drawing;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Arrow,
    Back,
    Bin,
    Book,
    Bot,
    Brush,
    Chart,
    Check,
    Close,
    Copy,
    Dice,
    Download,
    Fit,
    Hint,
    Home,
    Info,
    Keyboard,
    List,
    Log,
    Medal,
    Menu,
    Minus,
    Pause,
    People,
    Pencil,
    Plus,
    Previous,
    Print,
    Redo,
    Replay,
    Report,
    Search,
    Share,
    Skip,
    Stretch,
    Tape,
    Target,
    TurnLeft,
    TurnRight,
    TurnRound,
    Undo,
    Unlock,
    Upload,
    Whistle,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Arrow => "M5 12h14M13 6l6 6-6 6",
            Self::Back => "M19 12H5M11 6l-6 6 6 6",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
            Self::Book => "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
            Self::Bot => "M7 4l13 8-13 8z",
            Self::Brush => "M4 3h13v6H4zM17 6h3v6h-9v3M9.5 15h3v6h-3z",
            Self::Chart => "M3 4v16h18M7 13l4-5 4 7 5-9",
            Self::Check => "M5 13l4 4L19 7",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Dice => {
                "M12 2l10 8v5l-10 7-10-7v-5zM12 2L6 14l6 3 6-3zM12 17v5M2 15l4-1M22 15l-4-1"
            }
            Self::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
            Self::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Home => "M3 11l9-8 9 8M6 9v11h12V9",
            Self::Info => "M12 3a9 9 0 1 0 .1 0zM12 11v6M12 7.5h.1",
            Self::Keyboard => "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M7 14h10",
            Self::List => "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
            Self::Log => "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
            Self::Medal => "M8 2l4 8 4-8M12 10a6 6 0 1 0 .1 0zM12 14v4M10 16h4",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::Minus => "M5 12h14",
            Self::Pause => "M8 5v14M16 5v14",
            Self::People => {
                "M9 4a3.5 3.5 0 1 0 .1 0zM2 20c0-8 14-8 14 0M16 4.5a3.3 3.3 0 0 1 0 6.3M19 14.5q3 1.5 3 5.5"
            }
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Plus => "M5 12h14M12 5v14",
            Self::Previous => "M19 5L9 12l10 7zM5 5v14",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Redo => "M15 4l5 5-5 5M20 9H10a6 6 0 0 0 0 12h3",
            Self::Replay => "M4 9a8.5 8.5 0 1 1 0 6M3 4v5h5M10.5 9l5 3-5 3z",
            Self::Report => "M5 3h10l4 4v14H5zM9 9h3M9 13h6M9 17h6",
            Self::Search => "M10 3a7 7 0 1 0 .1 0zM15 15l6 6",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Skip => "M5 5l10 7-10 7zM19 5v14",
            Self::Stretch => "M3 12h18M8 7l-5 5 5 5M16 7l5 5-5 5",
            Self::Tape => "M2 16L16 2l6 6L8 22zM7 11l2 2M10 8l3 3M13 5l2 2",
            Self::Target => "M12 5a7 7 0 1 0 .1 0zM12 2v6M12 16v6M2 12h6M16 12h6",
            Self::TurnLeft => "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
            Self::TurnRight => "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15",
            Self::TurnRound => "M4 10a8 8 0 0 1 15-2M20 3v5h-5M20 14a8 8 0 0 1-15 2M4 21v-5h5",
            Self::Undo => "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
            Self::Whistle => "M9 9h13v4l-7 2a6 6 0 1 1-6-6zM9 15h.1M9 5V3M4 6L3 4M14 5l1-2",
            Self::Unlock => "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.7-1.5M12 15v2",
            Self::Upload => "M12 16V5M7 9l5-5 5 5M5 20h14",
        }
    }

    pub fn draw(self) -> Html {
        drawing("icon", "0 0 24 24", &format!(r#"<path d="{}"/>"#, self.path()))
    }
}
