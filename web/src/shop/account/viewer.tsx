import { Navigate, Outlet, useLocation } from 'react-router';
import { useRead } from '../../shared/hooks';
import { graphql } from '../gql';
import { Loaded } from '../ui/states';

const Viewer = graphql(`query Viewer { me { id username role profile { id } } }`);

/** The customer, null for a guest, and undefined until that is known. */
export function useViewer() {
  return useRead(Viewer).data?.me;
}

/** The sign-in page, which then leads back here. */
export function useSignInPath(): string {
  const { pathname, search } = useLocation();
  return `/sign-in?${new URLSearchParams({ next: pathname + search })}`;
}

export function SignedIn() {
  const signIn = useSignInPath();
  return <Loaded query={useRead(Viewer)}>{({ me }) => (me ? <Outlet key={me.id} /> : <Navigate to={signIn} replace />)}</Loaded>;
}
