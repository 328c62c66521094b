//! Pages of a puzzle book, as a PDF. It uses only Helvetica, which every reader has.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::model::board::{Board, Cell};
use crate::model::library::GradedPuzzle;

/// In points, of which an inch has 72.
const MARGIN: f32 = 54.0;
const GUTTER: f32 = 28.0;

/// Of a font's size: the width of each of Helvetica's digits, and their height.
const DIGIT_WIDTH: f32 = 0.556;
const DIGIT_HEIGHT: f32 = 0.71;

const FONTS: [(Name, Name); 2] = [(REGULAR, Name(b"Helvetica")), (BOLD, Name(b"Helvetica-Bold"))];
const REGULAR: Name = Name(b"Regular");
const BOLD: Name = Name(b"Bold");
const GREY: f32 = 0.35;

/// From 1, the quickest, to 10.
const COMPRESSION: u8 = 2;

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Paper {
    A4,
    Letter,
}

/// How many puzzles go on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[expect(missing_docs, reason = "the names say it")]
pub enum PerPage {
    #[strum(to_string = "1")]
    One,
    #[strum(to_string = "2")]
    Two,
    #[strum(to_string = "4")]
    Four,
    #[strum(to_string = "6")]
    Six,
}

/// How a book is laid out.
#[derive(Clone, Copy, Debug)]
pub struct Book {
    /// The size of its pages.
    pub paper: Paper,
    /// How many puzzles each has.
    pub per_page: PerPage,
    /// Whether the solutions follow, twelve to a page.
    pub has_solutions: bool,
}

/// The puzzles of one part of a book: their arrangement, and whether they are solved.
#[derive(Clone, Copy)]
struct Part {
    title: &'static str,
    columns: usize,
    rows: usize,
    is_solved: bool,
}

impl PerPage {
    /// Columns and rows.
    fn arrangement(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }

    /// The number itself.
    pub fn count(self) -> usize {
        self.arrangement().0 * self.arrangement().1
    }
}

impl Book {
    /// The book of `deals`, numbered from 1.
    pub fn write(self, deals: &[GradedPuzzle]) -> Vec<u8> {
        let (columns, rows) = self.per_page.arrangement();
        let puzzles = Part { title: "Sudoku", columns, rows, is_solved: false };
        let solutions = self.has_solutions.then_some(Part {
            title: "Solutions",
            columns: 3,
            rows: 4,
            is_solved: true,
        });
        let numbered: Vec<(usize, &GradedPuzzle)> = (1..).zip(deals).collect();
        let sheets = [puzzles].into_iter().chain(solutions).flat_map(|part| {
            numbered.chunks(part.columns * part.rows).map(move |deals| (part, deals))
        });
        self.bind(
            (1..).zip(sheets).map(|(number, (part, deals))| self.draw_page(number, part, deals)),
        )
    }

    fn size(self) -> (f32, f32) {
        match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }

    fn bind(self, pages: impl Iterator<Item = Content>) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info] = [(); 3].map(|()| next.bump());
        let fonts = FONTS.map(|(name, face)| {
            let font = next.bump();
            pdf.type1_font(font).base_font(face).encoding_predefined(Name(b"WinAnsiEncoding"));
            (name, font)
        });
        let mut kids = Vec::new();
        for content in pages {
            let [id, stream] = [(); 2].map(|()| next.bump());
            let mut page = pdf.page(id);
            page.parent(tree)
                .media_box(Rect::new(0.0, 0.0, self.size().0, self.size().1))
                .contents(stream);
            page.resources().fonts().pairs(fonts);
            page.finish();
            pdf.stream(stream, &compress_to_vec_zlib(&content.finish(), COMPRESSION))
                .filter(Filter::FlateDecode);
            kids.push(id);
        }
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr("Sudoku")).creator(TextStr("ninefold"));
        pdf.finish()
    }

    fn draw_page(self, number: usize, part: Part, deals: &[(usize, &GradedPuzzle)]) -> Content {
        let ((width, height), mut page) = (self.size(), Content::new());
        let (top, bottom) = (height - MARGIN - 26.0, MARGIN + 8.0);
        text(&mut page, part.title, (BOLD, 18.0, 0.0), MARGIN, top + 12.0);
        rule(&mut page, (0.6, 0.0), [MARGIN, top + 2.0], [width - MARGIN, top + 2.0]);
        centred(&mut page, &number.to_string(), (REGULAR, 10.0, GREY), width / 2.0, MARGIN - 16.0);

        let (columns, rows) = (part.columns as f32, part.rows as f32);
        let (room_across, room_down) =
            ((width - 2.0 * MARGIN - GUTTER * (columns - 1.0)) / columns, (top - bottom) / rows);
        let caption = if part.is_solved { 9.0 } else { 12.0 };
        let side = room_across.min(room_down - 2.8 * caption);
        for (index, &(number, deal)) in deals.iter().enumerate() {
            let (column, row) = ((index % part.columns) as f32, (index / part.columns) as f32);
            let left = MARGIN + column * (room_across + GUTTER) + (room_across - side) / 2.0;
            let grid_top = top - row * room_down - (room_down - side) / 2.0 - caption;
            let (label, baseline) = (number.to_string(), grid_top + 0.6 * caption);
            let level = format!("Level {}, {}", deal.level.number(), deal.level);
            text(&mut page, &label, (BOLD, caption, 0.0), left, baseline);
            text(
                &mut page,
                &level,
                (REGULAR, 0.85 * caption, GREY),
                left + (label.len() as f32 * DIGIT_WIDTH + 0.8) * caption,
                baseline,
            );
            let shown = if part.is_solved { deal.puzzle.solution() } else { deal.puzzle.givens() };
            draw_grid(&mut page, deal.puzzle.givens(), shown, [left, grid_top], side);
        }
        page
    }
}

/// A font, its size, and its grey from 0 for black.
type Type = (Name<'static>, f32, f32);

/// The digits `shown`, with the `givens` bold if there are others among them.
fn draw_grid(page: &mut Content, givens: &Board, shown: &Board, [left, top]: [f32; 2], side: f32) {
    let step = side / 9.0;
    // Thin lines first, so that the grey does not cut across the black.
    for line in [1, 2, 4, 5, 7, 8, 0, 3, 6, 9] {
        let (offset, pen) = (
            line as f32 * step,
            if line % 3 == 0 { (0.6 + side / 220.0, 0.0) } else { (0.5, GREY) },
        );
        rule(page, pen, [left + offset, top], [left + offset, top - side]);
        rule(page, pen, [left, top - offset], [left + side, top - offset]);
    }
    for (cell, digit) in shown.placements() {
        let size = 0.62 * step;
        let style = match givens[cell] {
            Some(_) if givens == shown => (REGULAR, size, 0.0),
            Some(_) => (BOLD, size, 0.0),
            None => (REGULAR, size, GREY),
        };
        let [x, y] = centre(cell).map(|along| along * step);
        centred(page, &digit.to_string(), style, left + x, top - y - DIGIT_HEIGHT * size / 2.0);
    }
}

/// In cells, from the top left corner.
fn centre(cell: Cell) -> [f32; 2] {
    [cell.column(), cell.row()].map(|index| index as f32 + 0.5)
}

fn rule(page: &mut Content, (width, grey): (f32, f32), [x, y]: [f32; 2], [to_x, to_y]: [f32; 2]) {
    page.set_line_width(width)
        .set_stroke_gray(grey)
        .set_line_cap(LineCapStyle::ProjectingSquareCap);
    page.move_to(x, y).line_to(to_x, to_y).stroke();
}

fn text(page: &mut Content, words: &str, (font, size, grey): Type, x: f32, baseline: f32) {
    page.set_fill_gray(grey).begin_text().set_font(font, size).next_line(x, baseline);
    page.show(Str(words.as_bytes())).end_text();
}

fn centred(page: &mut Content, digits: &str, style: Type, middle: f32, baseline: f32) {
    text(page, digits, style, middle - digits.len() as f32 * DIGIT_WIDTH * style.1 / 2.0, baseline);
}
