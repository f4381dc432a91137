import { messages } from '../../../language/messages';

// prettier-ignore
export const DILEMMA_WORDS = messages('containment.dilemma', {
  candour: ['The first press conference', 'Everyone wants to know how bad it will be. So do you.', 'Admit how little is known', 'Say that it is under control'],
  samples: ['Samples at the border', 'The laboratory with the best samples will not part with them for nothing.', 'Pay for them', 'Shame it in public'],
  whistleblower: ['A doctor speaks out', 'She says that her ministry is hiding cases. The ministry is one of your donors.', 'Back her', 'Say nothing'],
  volunteers: ['Back from retirement', 'Forty epidemiologists have found their old boots, and want a plane.', 'Equip another team', 'Have them raise money'],
  festival: ['The final', 'Ninety thousand people have tickets, and most of them plan to sing.', 'Call it off', 'Let them play'],
  cheapTests: ['A test for the price of a coffee', 'It takes ten minutes. The maker is vague about how often it is right.', 'Buy a billion', 'Keep to the laboratory'],
  oldDrug: ['An old drug, a new claim', 'One small study says that a cheap pill saves lives.', 'Run a proper trial', 'Recommend it today'],
  billionaire: ['A generous offer', 'A billionaire will fund you, if he may also speak for you.', 'Take the money', 'Decline politely'],
  rumour: ['It is the wind farms', 'So says a video with two hundred million views.', 'Pay local voices to answer it', 'Ignore it'],
  nurses: ['The nurses have had enough', 'They have been applauded a great deal, and would now like to be paid.', 'Pay them', 'Applaud harder'],
  phones: ['Every phone a tracer', 'The networks can tell you who stood near whom. Nobody need be asked.', 'Take the data', 'Offer a voluntary app'],
  schools: ['The schools', 'Children are falling behind, and their parents are falling apart.', 'Reopen them', 'Keep them shut'],
  party: ['A work event', 'Your head of research held a party in lockdown. There are photographs, and a cake.', 'Dismiss him', 'Stand by him'],
  protests: ['Crowds in the squares', 'Shopkeepers are marching against your restrictions, shoulder to shoulder.', 'Pay their rent', 'Ask for fines'],
  challengeTrial: ['Willing to be infected', 'Young volunteers offer to catch it on purpose, to test the vaccine sooner.', 'Accept', 'Refuse'],
  patents: ['The patent', 'The maker could share its recipe with every factory on Earth. It would rather not.', 'Buy it out', 'Threaten to waive it'],
  freezers: ['The last mile', 'Doses spoil in the heat, and many clinics have no freezer.', 'Send freezers', 'Send them as they are'],
  sideEffect: ['One in a million', 'A rare side effect may be linked to one factory. It may be chance.', 'Recall the batch', 'Carry on'],
});
