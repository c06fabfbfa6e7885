//! A private leaderboard, as the site sends it.

use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use bridge::Part;
use serde_json::Value;

use crate::calendar::Date;

/// Fields come and go from year to year, so each is looked up when it is needed.
pub struct Member {
    pub id: String,
    fields: Value,
}

pub fn members(reply: &str) -> Result<Vec<Member>> {
    let board: Value = serde_json::from_str(reply).context("the reply is not JSON")?;
    let listed = board["members"].as_object().context("the reply lists no members")?;
    for (id, fields) in listed {
        for (day, stars) in fields["completion_day_level"].as_object().into_iter().flatten() {
            let has_a_time = |star: &Value| number(&star["get_star_ts"]).is_some();
            ensure!(
                stars.as_object().is_some_and(|stars| stars.values().all(has_a_time)),
                "the time of a star of member {id} on day {day} cannot be read"
            );
        }
    }
    let member =
        |(id, fields): (&String, &Value)| Member { id: id.clone(), fields: fields.clone() };
    Ok(listed.iter().map(member).collect())
}

impl Member {
    /// There is none for a member who is anonymous.
    pub fn name(&self) -> Option<&str> {
        self.fields["name"].as_str()
    }

    pub fn score(&self) -> u64 {
        number(&self.fields["local_score"]).unwrap_or(0)
    }

    /// From the unlock to the part's star.
    pub fn time(&self, date: Date, part: Part) -> Option<Duration> {
        let star = &self.fields["completion_day_level"][date.day.to_string()][part.to_string()];
        let unlock = date.unlock().duration_since(UNIX_EPOCH).ok()?;
        Some(Duration::from_secs(number(&star["get_star_ts"])?).saturating_sub(unlock))
    }

    pub fn stars(&self, date: Date) -> usize {
        let stars = &self.fields["completion_day_level"][date.day.to_string()];
        Part::BOTH.iter().filter(|part| stars[part.to_string()].is_object()).count()
    }
}

/// The site has sent some numbers as strings.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
