//! Playback in a terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use bridge::printable;
use bridge::protocol::FlatFrame;
use crossterm::event::KeyCode;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::frames::ShownFrames;
use super::palette;
use super::terminal::{Action, Terminal};

/// The caption above the picture, and the legend and the status line below it.
const TEXT_ROWS: u16 = 3;

struct Player {
    step: usize,
    last: usize,
    playing: bool,
    delay: Duration,
    /// The first column and row in view.
    left: i64,
    top: i64,
}

pub fn play(frames: &mut ShownFrames) -> Result<()> {
    let terminal = Terminal::open()?;
    let last = frames.count() - 1;
    let mut player = Player { step: 0, last, playing: true, delay: frames.pace(), left: 0, top: 0 };
    let mut shown_at = Instant::now();
    loop {
        player.playing &= player.step < last;
        let screen = player.draw(&frames.get(player.step)?, &frames.legend, terminal.size())?;
        terminal.write(&screen)?;
        match terminal.wait(player.playing.then(|| shown_at + player.delay))? {
            None => (player.step, shown_at) = (player.step + 1, Instant::now()),
            Some(Action::Key(key)) => player.press(key),
            Some(Action::Redraw) => {}
            Some(Action::Quit) => return Ok(()),
        }
    }
}

impl Player {
    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(self.last),
            KeyCode::Right | KeyCode::Down => self.pause_at(self.step + 1),
            KeyCode::Left | KeyCode::Up => self.pause_at(self.step.saturating_sub(1)),
            KeyCode::Char(' ') if self.step == self.last => (self.step, self.playing) = (0, true),
            KeyCode::Char(' ') => self.playing = !self.playing,
            KeyCode::Char('+' | '=') => self.delay = (self.delay / 2).max(Duration::from_millis(2)),
            KeyCode::Char('-') => self.delay = (self.delay * 2).min(Duration::from_secs(2)),
            _ => {}
        }
    }

    fn pause_at(&mut self, step: usize) {
        self.step = step.min(self.last);
        self.playing = false;
    }

    /// What overwrites the screen. It never blanks it, so that nothing flickers.
    fn draw(&mut self, frame: &FlatFrame, legend: &str, size: (u16, u16)) -> io::Result<Vec<u8>> {
        let (columns, rows) = size;
        let (whole_width, whole_height) = (frame.width as i64, frame.height() as i64);
        let width = whole_width.min(columns.into());
        let height = whole_height.min(rows.saturating_sub(TEXT_ROWS).max(1).into());
        self.left = scroll(self.left, frame.focus.0, width, whole_width);
        self.top = scroll(self.top, frame.focus.1, height, whole_height);

        let state = if self.playing { "playing" } else { "paused" };
        let rate = 1.0 / self.delay.as_secs_f64();
        let status =
            format!("space pause  ←/→ step  +/- speed  q quit  |  {state}, {rate:.1} a second");
        let text = |line: &str| {
            let line: String = printable(line).chars().take(columns.into()).collect();
            (line.chars().count(), line)
        };
        let coloured = palette::is_wanted();
        let in_view = frame.rows().skip(self.top as usize);
        let picture = in_view.take(height as usize).map(|row| {
            let cells = &row[self.left as usize..][..width as usize];
            (cells.len(), palette::paint(cells, coloured))
        });
        let lines =
            [text(&frame.caption)].into_iter().chain(picture).chain([legend, &status].map(text));

        let mut screen = Vec::new();
        queue!(screen, terminal::BeginSynchronizedUpdate)?;
        for (row, (length, line)) in (0..rows).zip(lines.chain(std::iter::repeat(text("")))) {
            queue!(screen, cursor::MoveTo(0, row))?;
            screen.write_all(line.as_bytes())?;
            // After a full row, clearing would take its last cell too.
            if length < columns.into() {
                queue!(screen, Clear(ClearType::UntilNewLine))?;
            }
        }
        queue!(screen, terminal::EndSynchronizedUpdate)?;
        Ok(screen)
    }
}

/// Moves a window's start as little as keeps `focus` in its middle half.
fn scroll(start: i64, focus: i64, window: i64, whole: i64) -> i64 {
    let margin = window / 4;
    start.min(focus - margin).max(focus + margin + 1 - window).clamp(0, whole - window)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_keeps_the_focus_in_view_and_stays_on_the_grid() {
        for (start, focus, window) in itertools::iproduct!(0..30, 0..30, 1..=30) {
            let moved = scroll(start, focus, window, 30);
            assert!((moved..moved + window).contains(&focus) && (0..=30 - window).contains(&moved));
        }
        assert_eq!(scroll(10, 40, 80, 152), 10);
    }

    #[test]
    fn stepping_pauses_and_stops_at_the_ends() {
        let delay = Duration::from_millis(40);
        let mut player = Player { step: 0, last: 2, playing: true, delay, left: 0, top: 0 };
        let keys =
            [KeyCode::Left, KeyCode::End, KeyCode::Right, KeyCode::Char(' '), KeyCode::Right];
        let states = keys.map(|key| {
            player.press(key);
            (player.step, player.playing)
        });
        assert_eq!(states, [(0, false), (2, false), (2, false), (0, true), (1, false)]);
    }
}
