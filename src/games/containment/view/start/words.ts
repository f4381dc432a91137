import { messages } from '../../../../language/messages';

export const DESIGNER = messages('containment.designer', {
  unnamed: 'Disease X',
  noPointsLeft: 'No points are left. Take some from another quality.',
  tryIt: 'Try it',
  designADisease: 'Design a disease',
  ofPointsLeft: '{left, number} of {budget, number} points left',
  whoeverOpensLink: 'Whoever opens the link sees only its name, and must work out the rest.',
});

export const KEPT_DESIGNS = messages('containment.keptDesigns', {
  yourDiseases: 'Your diseases',
  copyLink: 'Copy the link to {name}',
  play: 'Play {name}',
});

export const START = messages('containment.start', {
  somethingNew: 'Something new',
  rKills: 'R0 {r0, number}, kills {figure}.',
  otherFiguresGames: 'Its other figures are the game’s own assumptions.',
  worldNight: 'The world at night',
  alreadySpreading: 'It is already spreading.',
  runWorldsHealth:
    'You run the world’s health agency, and the reports are a week old. Stamp it out, or hold on for a vaccine, before the world stops listening.',
  difficulty: 'Difficulty',
  fieldTeamsLose: '{teams, number} field teams. You lose at {count} dead.',
  bestPoints: 'Your best is {best, number} points.',
  disease: 'Disease',
  begin: 'Begin',
  duel: 'Duel: one of you is the disease',
  lab: 'Lab',
  designADisease: 'Design a disease',
});

export const KEEP_DESIGN = messages('containment.keepDesign', {
  savedFindUnder: 'Saved as “{name}”. Find it under Your diseases.',
});
