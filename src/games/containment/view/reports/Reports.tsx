import * as v from 'valibot';
import { Dialog } from '../../../../ui/Dialog';
import { Segmented } from '../../../../ui/fields';
import { Stack } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { COMMON } from '../../../../ui/words';

import { newsText } from '../../words/news';
import { useAllKnown } from '../hooks';
import { AgencyReport } from './AgencyReport';
import { CountryList } from './CountryList';
import { DiseaseFile } from './DiseaseFile';
import { FundsLedger, TrustLedger } from './Ledgers';
import styles from './reports.module.css';
import { VaccinePanel } from './VaccinePanel';
import { REPORTS, TITLES } from './words';

type Tab = keyof typeof TITLES;

const TABS = Object.entries(TITLES).map(([value, label]) => ({ value: value as Tab, label }));

/** `search` is the countries, with the focus in their search field. */
export const reportSchema = v.picklist([...TABS.map(({ value }) => value), 'search']);
export type Report = v.InferOutput<typeof reportSchema>;

interface Props {
  report: Report;
  onReport: (report: Report | undefined) => void;
  onChooseCountry: (country: number) => void;
}

export function Reports({ report: wanted, onReport, onChooseCountry }: Props) {
  const report = wanted === 'search' ? 'countries' : wanted;
  const known = useAllKnown();
  return (
    <Dialog title={TITLES[report]()} onClose={() => onReport(undefined)}>
      <Stack className={styles.reports}>
        <Segmented
          label={REPORTS.report()}
          options={TABS}
          value={report}
          onChange={onReport}
          className={styles.tabs}
        />
        {report === 'countries' && (
          <CountryList known={known} isSearching={wanted === 'search'} onChoose={onChooseCountry} />
        )}
        {report === 'agency' && <AgencyReport known={known} onChoose={onChooseCountry} />}
        {report === 'disease' && <DiseaseFile known={known} />}
        {report === 'vaccine' && <VaccinePanel known={known} />}
        {report === 'trust' && <TrustLedger known={known} />}
        {report === 'funds' && <FundsLedger known={known} />}
        {report === 'news' && (
          <ol className={styles.news}>
            {known.news.toReversed().map((news, index) => (
              <li key={index}>
                <small>{COMMON.day({ day: news.day })}</small>
                <Space />
                <span>{newsText(news, known)}</span>
              </li>
            ))}
          </ol>
        )}
      </Stack>
    </Dialog>
  );
}
