import { createContext, use } from 'react';
import { graphql } from '../gql';
import type { SessionQuery } from '../gql/graphql';

export const SessionOperation = graphql(`query Session { me { id username role } shop { currency timeZone demo } }`);

export interface Session {
  me: NonNullable<SessionQuery['me']>;
  shop: SessionQuery['shop'];
  /** Decides only what is offered. The API decides what is allowed. */
  isAdmin: boolean;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This screen is outside the Gate.');
  return session;
}
