//! The mouse as the reducer knows it.

/// Something that the mouse did, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseInput {
    pub gesture: Gesture,
    /// The column and row, counted from the top left of the viewport. They may lie outside it.
    pub position: (i64, i64),
    /// The pixel within that character, if the terminal reports it.
    pub pixel: Option<(i64, i64)>,
}

/// What the mouse did. `Press` and `Drag` mean the left button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    RightPress,
    RightDrag,
    Release,
    WheelUp,
    WheelDown,
}
