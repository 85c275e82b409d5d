//! Finds how a download is arranged, and reads each path accordingly.

use anyhow::Result;

use super::{
    canvas,
    catalogue::Catalogue,
    claim::Reading,
    dodona,
    download::{Download, File},
    empty_folders::StudentFolders,
    gradescope,
    pattern::Pattern,
    plain, platforms,
    roster::Roster,
    wording::Arrangement,
};

pub(super) struct Arranged {
    pub(super) arrangement: Arrangement,
    /// The work of a group is here once for each member, and an empty file stands in for a
    /// student's empty folder.
    pub(super) files: Vec<File>,
    /// One for each file.
    pub(super) readings: Vec<Reading>,
}

pub(super) struct Arranger<'a> {
    pub(super) pattern: Option<&'a Pattern>,
    pub(super) catalogue: &'a Catalogue<'a>,
    pub(super) roster: &'a Roster,
}

impl Arranger<'_> {
    pub(super) fn arrange(&self, download: Download) -> Result<Arranged> {
        let mut files = download.files;
        if self.pattern.is_none()
            && let Some(readings) = gradescope::read(&mut files)
        {
            return Ok(Arranged {
                arrangement: Arrangement::Platform("Gradescope"),
                files,
                readings,
            });
        }
        let (arrangement, readings) = self.read(&files)?;
        let mut arranged = Arranged {
            arrangement,
            files,
            readings,
        };
        self.add_empty_folders(&mut arranged, download.empty_folders)?;
        Ok(arranged)
    }

    fn read(&self, files: &[File]) -> Result<(Arrangement, Vec<Reading>)> {
        if let Some(pattern) = self.pattern {
            return Ok((Arrangement::Pattern, pattern.read(files, self.catalogue)?));
        }
        let from_platform = platforms::read(files, self.catalogue).or_else(|| dodona::read(files));
        Ok(from_platform.unwrap_or_else(|| self.read_each_name(files)))
    }

    /// Canvas's names can come about by chance, so they say nothing about the other files.
    fn read_each_name(&self, files: &[File]) -> (Arrangement, Vec<Reading>) {
        let (mut arrangement, mut readings) = plain::read(files, self.catalogue, self.roster);
        for (reading, claim) in readings.iter_mut().zip(canvas::read(files, self.catalogue)) {
            if claim.is_some() {
                arrangement = Arrangement::Platform("Canvas");
                *reading = claim.into();
            }
        }
        (arrangement, readings)
    }

    /// They are read after the files, so that an empty folder never changes whose a file is.
    fn add_empty_folders(&self, arranged: &mut Arranged, mut stand_ins: Vec<File>) -> Result<()> {
        if stand_ins.is_empty() {
            return Ok(());
        }
        let mut students = StudentFolders::of(&arranged.files, &arranged.readings);
        stand_ins.retain(|stand_in| students.have_beside_them(stand_in));
        if stand_ins.is_empty() {
            return Ok(());
        }
        let file_count = arranged.files.len();
        arranged.files.extend(stand_ins);
        let (_, mut readings) = self.read(&arranged.files)?;
        let stand_ins = arranged.files.split_off(file_count);
        for (stand_in, reading) in stand_ins.into_iter().zip(readings.split_off(file_count)) {
            if let Reading::Claimed(claim) = &reading
                && students.add_if_new(&stand_in, claim)
            {
                arranged.files.push(stand_in);
                arranged.readings.push(reading);
            }
        }
        Ok(())
    }
}
