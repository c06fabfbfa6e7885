//! One build of a day, which can tell when it is out of date.

use anyhow::Result;

use crate::calendar::Date;
use crate::store::{DayFiles, Followed, Workspace};
use crate::worker::{Binary, Catalogue, Program};

pub struct Build<'a> {
    pub program: Program,
    catalogue: Catalogue<'a>,
    /// What it was built from, if that is followed.
    files: Option<Followed>,
}

impl<'a> Build<'a> {
    /// Following the day's files costs a run of cargo, so only `--wait` asks for it.
    pub fn new(catalogue: Catalogue<'a>, date: Date, is_followed: bool) -> Result<Self> {
        if !is_followed || matches!(catalogue, Catalogue::Linked(_)) {
            return Ok(Self { program: catalogue.program(date)?, catalogue, files: None });
        }
        let day_files = DayFiles::of(&Workspace::find()?, date);
        let mut files = Followed::start(day_files.paths.clone());
        let program = catalogue.program(date)?;
        if let Ok(Binary::Copy { original, .. }) = &program.binary {
            files.add(&day_files.included_in(original));
        }
        Ok(Self { program, catalogue, files: Some(files) })
    }

    pub fn is_outdated(&self) -> bool {
        self.files.as_ref().is_some_and(Followed::have_changed)
    }

    pub fn again(&self) -> Result<Self> {
        Self::new(self.catalogue, self.program.date, self.files.is_some())
    }
}
