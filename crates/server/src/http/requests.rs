//! The bodies that make a game and join one.

use serde::Deserialize;
use sinapsis::rules::RuleSet;

use crate::game::{BySide, Entrant, Name, Side, TimeControl, TokenHash};
use crate::refusal::Refusal;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    First,
    Second,
    Lot,
}

impl SideChoice {
    const fn side(self) -> Option<Side> {
        match self {
            Self::First => Some(Side::First),
            Self::Second => Some(Side::Second),
            Self::Lot => None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    name: Option<String>,
    side: Option<SideChoice>,
    key: Option<String>,
}

impl JoinRequest {
    pub fn validate(self) -> Result<Entrant, Refusal> {
        Ok(Entrant {
            name: Name::new(&self.name.unwrap_or_default())?,
            side: self.side.and_then(SideChoice::side),
            key: self.key.as_deref().map(TokenHash::of),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreateRequest {
    rules: Option<String>,
    clock: Option<ClockRequest>,
    name: Option<String>,
    side: Option<SideChoice>,
    names: Option<BySide<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClockRequest {
    seconds: f64,
    #[serde(default)]
    increment: f64,
}

pub struct NewGame {
    pub rules: RuleSet,
    pub control: Option<TimeControl>,
    pub names: BySide<Option<Name>>,
    /// `None` for an organiser, who does not play.
    pub host: Option<Entrant>,
}

impl CreateRequest {
    /// The host's side is drawn by lot unless it is given.
    pub fn validate(self) -> Result<NewGame, Refusal> {
        let Self { rules, clock, name, side, names } = self;
        let rules = rules.map_or(Ok(RuleSet::CLASSIC), |rules| rules.parse())?;
        let control =
            clock.map(|clock| TimeControl::from_seconds(clock.seconds, clock.increment)).transpose()?;
        let Some(names) = names else {
            let mut host = JoinRequest { name, side, key: None }.validate()?;
            host.side.get_or_insert_with(|| Side::BOTH[rand::random_range(0..2)]);
            return Ok(NewGame { rules, control, names: BySide::default(), host: Some(host) });
        };
        if name.is_some() || side.is_some() {
            return Err(Refusal::BadOption("an organiser gives names, and no name or side".into()));
        }
        let names = BySide { first: Some(Name::new(&names.first)?), second: Some(Name::new(&names.second)?) };
        Ok(NewGame { rules, control, names, host: None })
    }
}
