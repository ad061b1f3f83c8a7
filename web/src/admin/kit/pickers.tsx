import { keepPreviousData } from '@tanstack/react-query';
import { Select, type SelectProps } from 'antd';
import { useEffect, useState } from 'react';
import type { Operation } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useCategories } from '../catalog/useCategories';
import { graphql } from '../gql';
import { traits } from './display';
import type { Control } from './fields';

const PickItems = graphql(`query PickItems($search: String) { allItems(search: $search) { nodes { id title } } }`);
const PickVariants = graphql(`query PickVariants($search: String) {
  allItems(search: $search) { nodes { title allVariants { id sku options { name value } price { amount } } } }
}`);
const PickArticles = graphql(`query PickArticles($search: String) { allArticles(search: $search) { nodes { id title } } }`);
const PickUsers = graphql(`query PickUsers($search: String) { users(search: $search) { nodes { ...Person } } }`);

interface Choice {
  value: string;
  label: string;
}

interface PickerProps extends Control<string | string[] | null>, Pick<SelectProps, 'className' | 'placeholder' | 'allowClear' | 'aria-label'> {
  multiple?: boolean;
  /** The names of what is already chosen, which a search may not return. */
  chosen?: Choice[];
}

interface Source<Result> {
  operation: Operation<Result, { search?: string | null }>;
  choices: (result: Result) => Choice[] | undefined;
}

/** Chooses ids from a list that is searched on the server as one types. */
function Picker<Result>({ operation, choices, multiple, chosen = [], onChange, ...control }: PickerProps & Source<Result>) {
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  // The list closes at each choice: left open, it covers the form's buttons, and Tab chooses again.
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const pause = setTimeout(() => setSearch(typed.trim()), 250);
    return () => clearTimeout(pause);
  }, [typed]);
  const read = useRead(operation, { search: search || null }, { placeholderData: keepPreviousData });
  const found = (read.data && choices(read.data)) || [];
  return (
    <Select
      placeholder={t('Type to search', '输入关键词搜索')}
      {...control}
      mode={multiple ? 'multiple' : undefined}
      showSearch={{ filterOption: false, onSearch: setTyped }}
      open={open}
      onOpenChange={setOpen}
      loading={read.isFetching}
      options={found}
      labelRender={({ value, label }) => chosen.find((choice) => choice.value === value)?.label ?? label}
      notFoundContent={read.error?.message}
      onChange={(value) => { setTyped(''); setOpen(false); onChange?.(value); }}
    />
  );
}

export const titled = ({ id, title }: { id: string; title: string }): Choice => ({ value: id, label: title });

export function ItemPicker(props: PickerProps) {
  return <Picker {...props} operation={PickItems} choices={({ allItems }) => allItems?.nodes.map(titled)} />;
}

export function ArticlePicker(props: PickerProps) {
  return <Picker {...props} operation={PickArticles} choices={({ allArticles }) => allArticles?.nodes.map(titled)} />;
}

export function UserPicker(props: PickerProps) {
  return <Picker {...props} operation={PickUsers} choices={({ users }) => users?.nodes.map(({ id, username }) => ({ value: id, label: username }))} />;
}

export function VariantPicker(props: PickerProps) {
  return (
    <Picker
      {...props}
      operation={PickVariants}
      choices={({ allItems }) =>
        allItems?.nodes.flatMap(({ title, allVariants }) =>
          (allVariants ?? []).map(({ id, sku, options, price }) => ({ value: id, label: `${title} · ${traits(options) || sku} · ${price.amount}` })),
        )
      }
    />
  );
}

export function CategoryPicker({ value, onChange, ...select }: Control<string | null> & { placeholder?: string; className?: string }) {
  const { read, branches } = useCategories();
  return (
    <Select
      {...select}
      aria-label={select.id ? undefined : select.placeholder}
      allowClear
      popupMatchSelectWidth={false}
      showSearch={{ optionFilterProp: 'label' }}
      loading={read.isPending}
      notFoundContent={read.error?.message}
      options={branches.map(({ id, path }) => ({ value: id, label: path.join(' › ') }))}
      value={read.isPending ? null : value}
      onChange={(id?: string | null) => onChange?.(id ?? null)}
    />
  );
}
