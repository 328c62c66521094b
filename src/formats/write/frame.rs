//! Draws nine rows of cells as text, with lines between the boxes.

use textwrap::core::display_width;

use crate::model::board::{Cell, Grid};

/// What is drawn around the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameStyle {
    /// A border on all four sides.
    Bordered,
    /// The column numbers above, and the row names on the left.
    Numbered,
}

/// Draws `cells`, with each column as wide as its widest cell. Colour codes take up no width.
pub fn draw(cells: &Grid<String>, style: FrameStyle) -> String {
    let widths: [usize; 9] = std::array::from_fn(|column| {
        (0..9).map(|row| display_width(&cells[Cell::at(row, column)])).max().unwrap_or(0)
    });
    let join = |text_of: &dyn Fn(usize) -> String, [in_box, between_boxes]: [&str; 2]| {
        let padded = |column| {
            let text = text_of(column);
            let padding = " ".repeat(widths[column].saturating_sub(display_width(&text)));
            text + &padding
        };
        [0, 3, 6]
            .map(|first| [first, first + 1, first + 2].map(padded).join(in_box))
            .join(between_boxes)
    };
    let rule = join(&|column| "-".repeat(widths[column]), ["-", "-+-"]);
    let bands = [0, 3, 6].map(|first| {
        let draw_row = |row| {
            let text = join(&|column| cells[Cell::at(row, column)].clone(), [" ", " | "]);
            match style {
                FrameStyle::Bordered => format!("| {text} |\n"),
                FrameStyle::Numbered => format!("r{}  {text}\n", row + 1),
            }
        };
        (first..first + 3).map(draw_row).collect::<String>()
    });
    match style {
        FrameStyle::Bordered => {
            let border = format!("+-{rule}-+\n");
            format!("{border}{}{border}", bands.join(&border))
        }
        FrameStyle::Numbered => {
            let numbers = join(&|column| (column + 1).to_string(), [" ", "   "]);
            format!("    {numbers}\n{}", bands.join(&format!("    {rule}\n")))
        }
    }
}
