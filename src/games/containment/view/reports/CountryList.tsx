import { useEffect, useRef } from 'react';
import * as v from 'valibot';
import { countryName } from '../../../../language/countries';
import { formatFixed, roughly, seriesOf } from '../../../../language/format';
import { TextField } from '../../../../ui/fields';
import { Quiet } from '../../../../ui/layout';
import { searchCountries } from '../../../../ui/searchCountries';
import { Space } from '../../../../ui/text';
import { useLasting } from '../../../../ui/useLasting';
import { COUNTRIES } from '../../../../world/countries';
import { rIn } from '../../rules/estimate';
import type { Known } from '../../rules/known';
import { isFull } from '../../rules/model/reporting';
import { sceneOf } from '../../rules/model/scene';
import { outlookOf } from '../../rules/outlook';
import styles from './reports.module.css';
import { COUNTRY_LIST } from './words';

const MOST_ROWS = 40;

export function CountryList({
  known,
  isSearching,
  onChoose,
}: {
  known: Known;
  isSearching: boolean;
  onChoose(country: number): void;
}) {
  const [search, setSearch] = useLasting('search', v.string(), '');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isSearching) field.current?.focus();
  }, [isSearching]);
  const { reports } = known;
  const scene = sceneOf(outlookOf(known).settled);
  const listed = search.trim()
    ? searchCountries(search)
    : [...COUNTRIES.keys()]
        .filter((country) => reports.alert[country] > 0)
        .sort((a, b) => reports.rate[b] - reports.rate[a]);
  const noteOn = (country: number) =>
    seriesOf([
      known.agency.teams.some(({ to }) => to === country) && COUNTRY_LIST.team(),
      isFull(reports, country) && COUNTRY_LIST.hospitalsFull(),
    ]);
  return (
    <>
      <TextField
        ref={field}
        label={COUNTRY_LIST.findACountry()}
        type="search"
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || listed.length === 0) return;
          // Or the same press would land on the button that the focus goes back to.
          event.preventDefault();
          onChoose(listed[0]);
        }}
      />
      <div>
        {listed.slice(0, MOST_ROWS).map((country) => (
          <button
            key={country}
            type="button"
            className={styles.country}
            onClick={() => onChoose(country)}
          >
            <span>
              <span>{countryName(country)}</span>
              <Space />
              <small>{noteOn(country)}</small>
            </span>
            <span>{COUNTRY_LIST.aDay({ count: roughly(reports.rate[country]) })}</span>
            {reports.alert[country] > 0 && (
              <b data-tone={rIn(scene, country) >= 1 ? 'bad' : 'good'}>
                {COUNTRY_LIST.rR({ r: formatFixed(rIn(scene, country), 2) })}
              </b>
            )}
          </button>
        ))}
      </div>
      {listed.length > MOST_ROWS && (
        <Quiet>{COUNTRY_LIST.moreSearchAny({ count: listed.length - MOST_ROWS })}</Quiet>
      )}
      {listed.length === 0 && (
        <Quiet role="status">
          {search.trim() ? COUNTRY_LIST.noCountryMatches() : COUNTRY_LIST.noCountryReports()}
        </Quiet>
      )}
    </>
  );
}
