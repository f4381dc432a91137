import { countryName } from '../../../language/countries';
import { messages } from '../../../language/messages';
import { symptomIn, type Saga } from '../advice/sagas';
import type { State } from '../rules/core/state';
import { traitName } from './traits';

/** Four beats each: the first cases, many, the first deaths, and half of the country dead. */
// prettier-ignore
export const SAGA_WORDS = messages('plague.sagas', {
  doctor: ['Dr Imre Valk starts a list of odd patients, on the back of a menu', 'Dr Valk’s list is now a ledger. Most lines say “{symptom}”', 'Dr Valk has begun to rule lines through names. Each says “{symptom}”', 'The last name in Dr Valk’s ledger is in his own hand, and is his own'],
  driver: ['Bus driver Nell Ostrava has a perfect attendance record, and means to keep it', 'Nell Ostrava’s passengers all have something. She has put up a sign: “{symptom}? Sit at the back”', 'The number 9 bus now stops only at the hospital. Nell Ostrava takes no fares', 'The number 9 runs on time, and empty'],
  minister: ['Health minister Corin Ashby sees no cause for alarm', 'Minister Ashby says that “{symptom}” is a normal part of the season', 'Minister Ashby gives his briefing by telephone, from a place that he will not name', 'The briefing is read out by a cleaner, who finds no cause for alarm'],
  bride: ['Lio and Marit Senn send out three hundred wedding invitations', 'Replies to the Senn wedding are coming in. The usual excuse is “{symptom}”', 'The Senns marry in a corridor. The witness is a porter', 'Marit Senn has kept the top of the cake. It is for their anniversary'],
  radio: ['Night host Juno Pike asks listeners to ring in with their ailments', 'Juno Pike bans the word “{symptom}”, to keep the programme varied', 'Juno Pike now reads out names until dawn, and does not get through them', 'Juno Pike asks if anyone is listening, and leaves the line open'],
  teacher: ['Mr Dov Ferrier’s class has one empty desk, and a project on germs', 'Mr Ferrier has thirty sick notes. He has taught the class to spell “{symptom}”', 'Mr Ferrier still takes the register, by telephone', 'Mr Ferrier marks the last project on germs. It is very good'],
  baker: ['Baker Oona Tarrant has not missed a morning in thirty years', 'Oona Tarrant’s window has a card in it: “{symptom}. Back Monday”', 'Oona Tarrant leaves loaves on doorsteps, and notes which are not taken in', 'Oona Tarrant bakes six loaves now. She feeds five to the pigeons'],
  bunker: ['Tycoon Aurel Crane orders a bunker, with a wine cellar', 'Aurel Crane’s builders are behind. The foreman’s note says “{symptom}”', 'Aurel Crane seals his door, with himself and his cook inside', 'Aurel Crane’s cook had it all along'],
  league: ['The football season opens to record crowds', 'The league adds “{symptom}” to its list of injuries', 'The title goes to the only club that can field seven', 'The national stadium has been dug up, from goal to goal'],
  markets: ['Shares in tissues are up two per cent', 'The most searched word on the trading floor is “{symptom}”', 'The stock exchange falls by a third. Florists do well', 'The computers go on trading with each other, and are having a fine year'],
  keeper: ['Zookeeper Tamsin Roe worries that her gorillas might catch something', 'Tamsin Roe is the only keeper at work. The rota says “{symptom}” eleven times', 'Tamsin Roe has moved into the elephant house, to save the walk', 'Tamsin Roe opens every gate, and sits down by the pond'],
  postman: ['Postman Edo Marlin notices a lot of get-well cards', 'Edo Marlin is told about “{symptom}” at every door, and is two hours behind', 'The cards in Edo Marlin’s bag have black edges now', 'Edo Marlin finishes his round. He has not needed to knock'],
  power: ['The power stations report a few more staff off than usual', 'The grid is run on double shifts. The sick list reads “{symptom}” all the way down', 'The power is now off from dusk, except at the hospitals', 'Engineer Sol Brandvik keeps one turbine turning, in case anyone is reading'],
  influencer: ['Wellness coach Skye Lorne says that illness is a choice', 'Skye Lorne rebrands “{symptom}” as a cleanse', 'Skye Lorne posts without a filter, and asks if anyone knows a doctor', 'Skye Lorne’s scheduled posts continue. She is feeling blessed'],
  gravedigger: ['Gravedigger Abel Moss is thinking of going part time', 'Abel Moss hears “{symptom}” in every queue, and orders a second spade', 'Abel Moss has been given a bulldozer, and does not like it', 'Abel Moss digs one by hand, in a good spot, and takes his time'],
  parliament: ['Parliament sets up a committee on the new illness, to report in two years', 'The committee fails to agree on a definition of “{symptom}”', 'Parliament sits with nine members, and passes everything', 'The committee’s report comes out on time. It recommends acting early'],
});

export const SAGA_LINES = messages('plague.sagaLines', {
  told: '{country}: {line}',
  noSymptom: 'Nothing much',
});

export function sagaText(state: State, { id, country }: Saga, beat: number): string {
  const symptom = symptomIn(state, country);
  const line = SAGA_WORDS[id][beat]({
    symptom: symptom ? traitName(symptom) : SAGA_LINES.noSymptom(),
  });
  return SAGA_LINES.told({ country: countryName(country), line });
}
