//! Full-screen Sudoku for the terminal.
//!
//! ```text
//! terminal ─▶ input ─▶ Msg ─▶ update(&mut Model, Msg) ─▶ Effects ─▶ runtime (disk, slow work)
//!                       ▲                │                             │
//!                       │                ▼                             │
//!                       │          view(&Model) ─▶ terminal            │
//!                       └──────────────────────────────────────────────┘
//! ```
//!
//! Each of [`cli`], [`runtime`], [`input`], [`view`], [`config`], [`formats`] and [`model`] imports
//! only from those after it. `docs/architecture.md` is the tour.

pub mod cli;
pub mod config;
pub mod formats;
pub mod input;
pub mod model;
pub mod runtime;
pub mod view;
