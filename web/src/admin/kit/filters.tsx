import { DatePicker, Input, Select } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { t } from '../../shared/language';
import { optionsOf, type Words } from './display';

// Filters live in the address, so that a filtered list can be linked to, reloaded and returned to.
// Each hook returns the value and its control.

export function useFilter(name: string) {
  const [params, setParams] = useSearchParams();
  function set(value?: string | null) {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [params.get(name) ?? undefined, set] as const;
}

export function useChoiceFilter<Value extends string>(name: string, label: string, words: Words<Value>): [Value | undefined, ReactNode] {
  const [given, set] = useFilter(name);
  const options = optionsOf(words);
  const value = options.find((option) => option.value === given)?.value;
  return [value, <Select className="filter" allowClear aria-label={label} placeholder={label} options={options} value={value} onChange={set} />];
}

export function useSearchFilter(name: string, label: string): [string | undefined, ReactNode] {
  const [value, set] = useFilter(name);
  return [value, <Input.Search className="filter" allowClear aria-label={label} placeholder={label} defaultValue={value} onSearch={(text) => set(text.trim())} />];
}

export function useDayFilters(): [{ from?: string; to?: string }, ReactNode] {
  const [from, setFrom] = useFilter('from');
  const [to, setTo] = useFilter('to');
  const picker = (label: string, day: string | undefined, set: (day?: string) => void) => (
    <DatePicker className="filter" aria-label={label} placeholder={label} value={day ? dayjs(day) : null} onChange={(picked) => set(picked?.format('YYYY-MM-DD'))} />
  );
  return [{ from, to }, <>{picker(t('From', '开始日期'), from, setFrom)}{picker(t('To', '结束日期'), to, setTo)}</>];
}
