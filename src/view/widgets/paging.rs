//! Cutting a text into pages.

use std::ops::Range;

/// The line at the top, and the paragraph that is highlighted.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Page {
    pub top: usize,
    pub focus: Option<usize>,
}

/// Pages of `height` lines that together show every paragraph. `spans` gives each paragraph's lines.
/// Each paragraph that `is_highlighted` gets a page of its own, with as much of the text before it as fits.
/// Any other page begins at one of the lines in `section_starts`, if it can.
pub fn pages(
    spans: &[Range<usize>],
    section_starts: &[usize],
    is_highlighted: impl Fn(usize) -> bool,
    height: usize,
) -> Vec<Page> {
    let lowest_top = spans.last().map_or(0, |last| last.end.saturating_sub(height));
    let (mut pages, mut page) = (vec![Page::default()], Page::default());
    for (number, span) in spans.iter().enumerate() {
        page.focus = is_highlighted(number).then_some(number);
        if page.focus.is_some() {
            page.top = page.top.max(span.end.saturating_sub(height).min(span.start));
            pages.push(page);
        }
        while span.end > page.top + height {
            let in_view = page.top + 1..=page.top + height;
            let section_start = section_starts.iter().copied().rfind(|it| in_view.contains(it));
            // Within a section the last line is repeated, so that the reader keeps their place.
            page.top = section_start.unwrap_or((page.top + (height - 1).max(1)).min(lowest_top));
            pages.push(page);
        }
    }
    pages.extend(Some(page).filter(|end| pages.last() != Some(end)));
    pages
}
