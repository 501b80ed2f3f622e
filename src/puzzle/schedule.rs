//! Which puzzles of a collection are dailies, and the grade of each.
//!
//! **Nothing here may ever change**: it would alter published puzzles.

/// This many puzzles at the start of a collection take turns as the daily one, so puzzles added later
/// change no day's. It is 53 weeks: more than a year, and each puzzle keeps its weekday.
pub(super) const DAILY_CYCLE: usize = 371;
/// The grades of the daily puzzles, from Monday to Sunday.
const WEEKDAY_GRADES: [u8; 7] = [1, 1, 2, 2, 2, 3, 3];
/// The grades of the later puzzles, in turn. They lean to those that the dailies leave out.
const LATER_GRADES: [u8; 9] = [4, 5, 1, 4, 5, 3, 4, 5, 2];

/// The grade of the puzzle at `index`, from 0.
pub(super) fn grade_at(index: usize) -> u8 {
    index.checked_sub(DAILY_CYCLE).map_or(WEEKDAY_GRADES[index % WEEKDAY_GRADES.len()], |later| {
        LATER_GRADES[later % LATER_GRADES.len()]
    })
}
