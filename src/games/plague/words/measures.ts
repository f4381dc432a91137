/** The news of a measure is worded for one country, and for several. */
export const MEASURE_WORDS: Record<string, { name: string; news: [string, string] }> = {
  airport: {
    name: 'Airport closed',
    news: ['{place} closes its airports', '{place} close their airports'],
  },
  port: { name: 'Port closed', news: ['{place} closes its ports', '{place} close their ports'] },
  border: {
    name: 'Borders closed',
    news: ['{place} seals its borders', '{place} seal their borders'],
  },
  screening: {
    name: 'Airport screening',
    news: ['{place} screens air passengers', '{place} screen air passengers'],
  },
  'ship-checks': {
    name: 'Ship inspections',
    news: ['{place} disinfects arriving ships', '{place} disinfect arriving ships'],
  },
  handwashing: {
    name: 'Hygiene campaign',
    news: [
      '{place} teaches everyone to wash their hands',
      '{place} teach everyone to wash their hands',
    ],
  },
  masks: { name: 'Masks issued', news: ['{place} hands out masks', '{place} hand out masks'] },
  'pest-control': {
    name: 'Pest control',
    news: ['{place} declares war on rats', '{place} declare war on rats'],
  },
  'clean-water': {
    name: 'Clean water',
    news: ['{place} trucks in bottled water', '{place} truck in bottled water'],
  },
  nets: {
    name: 'Insect spraying',
    news: ['{place} sprays for insects', '{place} spray for insects'],
  },
  cull: {
    name: 'Livestock cull',
    news: ['{place} culls its livestock', '{place} cull their livestock'],
  },
  curfew: { name: 'Curfew', news: ['{place} imposes a curfew', '{place} impose curfews'] },
  pyres: {
    name: 'Burning bodies',
    news: ['{place} starts burning its dead', '{place} start burning their dead'],
  },
  hospitals: {
    name: 'Field hospitals',
    news: ['{place} opens field hospitals', '{place} open field hospitals'],
  },
  funding: {
    name: 'Research funding',
    news: ['{place} pours money into research', '{place} pour money into research'],
  },
};
