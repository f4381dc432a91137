const times = (count: number, step: string) => `${step} `.repeat(count);
const stepsOf = (plan: string) => plan.trim().split(/ +/);
const VEINS = 'anemia hemophilia internal-bleeding hemorrhagic-shock';
const GUT = 'nausea vomiting diarrhea dysentery';

/** Where the search begins: the best that it has found, and a few others written to differ. */
export const KNOWN_PLANS = [
  'nausea rash anemia blood-1 rodent-1 insect-1 air-1 hardening-2 bird-1 water-1 livestock-1 special cold-1 drug-1 special hardening-1 heat-1 special #170 carrier carrier carrier carrier carrier carrier carrier gathering special special anemia sabotage hemophilia internal-bleeding hemorrhagic-shock special sabotage #210 gathering rumour sabotage sabotage gathering sabotage sabotage necrosis sabotage sabotage',
  'rash bird-1 coughing blood-1 insect-1 rodent-1 water-1 air-1 rumour cold-1 drug-1 hardening-1 special insect-2 bird-2 hardening-2 special #190 carrier carrier carrier carrier carrier carrier special gathering carrier anemia hemophilia internal-bleeding hemorrhagic-shock special rumour sabotage gathering rumour sabotage sabotage gathering sabotage sabotage sabotage necrosis carrier drug-2 reshuffle-1',
  'blood-1 rash insect-1 coughing rodent-1 bird-1 water-1 air-1 cold-1 drug-1 special insect-2 bird-2 special hardening-1 livestock-1 special gathering carrier carrier carrier carrier special carrier carrier carrier special gathering anemia hemophilia internal-bleeding hemorrhagic-shock special sabotage carrier gathering rumour sabotage special sabotage sabotage gathering sabotage sabotage necrosis carrier gathering',
  `rash coughing blood-1 insect-1 rodent-1 bird-1 water-1 air-1 cold-1 drug-1 hardening-1 special insect-2 bird-2 hardening-2 special #190 ${times(7, 'carrier')} special gathering carrier ${VEINS} special ${times(3, 'sabotage gathering')} ${times(3, 'sabotage')} necrosis carrier drug-2 reshuffle-1`,
  `rash coughing rodent-1 blood-1 insect-1 bird-1 water-1 air-1 cold-1 drug-1 #120 special hardening-1 bird-2 special #180 carrier carrier ${times(2, 'special carrier carrier carrier')} gathering special ${VEINS} sabotage sabotage special sabotage gathering ${times(3, 'sabotage')} necrosis gathering sabotage sabotage`,
  `blood-1 gathering insect-1 carrier bird-1 rodent-1 water-1 air-1 cold-1 drug-1 bird-2 livestock-1 heat-1 #170 ${times(10, 'carrier')} sabotage ${VEINS} sabotage ${GUT} ${times(5, 'sabotage')} gathering carrier gathering drug-2 reshuffle-1`,
  `rodent-1 blood-1 insect-1 air-1 water-1 bird-1 cold-1 livestock-1 drug-1 hardening-1 #170 ${times(4, 'carrier carrier sabotage')} ${VEINS} ${times(6, 'sabotage')} gathering necrosis carrier gathering`,
  `gathering blood-1 insect-1 rodent-1 water-1 air-1 bird-1 cold-1 #170 ${times(6, 'carrier')} ${GUT} carrier carrier ${VEINS} ${times(6, 'sabotage')} gathering carrier gathering`,
  'air-1 water-1 bird-1 bird-2 drug-1 cold-1 heat-1 hardening-1 hardening-2 coughing pneumonia pulmonary-fibrosis organ-failure drug-2 reshuffle-1 reshuffle-2 reshuffle-3',
].map(stepsOf);

const OPENING = 'rash coughing blood-1 insect-1 rodent-1 bird-1 water-1 air-1 cold-1 drug-1';

/** Written to suit every pathogen at once: a step that is another's is skipped. */
export const SPECIAL_PLANS = {
  killers: stepsOf(
    `${OPENING} encryption plaques spores-1 special insect-2 bird-2 special hardening-1 light-sleepers appetite #170 ${times(4, 'special carrier carrier')} gathering ${VEINS} ${times(3, 'special sabotage')} seabed pile-up ${times(4, 'sabotage special special special')} necrosis carrier gathering`,
  ),
  envoys: stepsOf(
    `${OPENING} inkling good-news doorstepping conviction small-talk #170 ${times(12, 'special carrier special gathering')} ${VEINS}`,
  ),
};
