import { useRead } from '../../shared/hooks';
import { graphql } from '../gql';
import type { CategoryTreeQuery } from '../gql/graphql';

const Tree = graphql(`query CategoryTree { allCategories { id name parent { id } } }`);

export type Branch = NonNullable<CategoryTreeQuery['allCategories']>[number] & {
  path: string[];
  /** Its place among its siblings, from 0. */
  position: number;
  last: boolean;
};

function branchesOf(tree?: CategoryTreeQuery): Branch[] {
  const byId = new Map<string, Branch>();
  const lastChildOf = new Map<string, Branch>();
  for (const category of tree?.allCategories ?? []) {
    const parent = category.parent?.id ?? '';
    const before = lastChildOf.get(parent);
    const branch = { ...category, path: [...(byId.get(parent)?.path ?? []), category.name], position: before ? before.position + 1 : 0, last: true };
    if (before) before.last = false;
    byId.set(category.id, branch);
    lastChildOf.set(parent, branch);
  }
  return [...byId.values()];
}

/** The whole tree, each category followed by those below it. */
export function useCategories() {
  const read = useRead(Tree);
  return { read, branches: branchesOf(read.data) };
}
