import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { place } from '../format';
import { graphql } from '../gql';
import type { AddressPartsFragment } from '../gql/graphql';
import { perform } from '../ui/action';
import { ActionButton, ConfirmButton, DialogButton } from '../ui/ActionButton';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { Addresses, AddressForm } from './AddressForm';

const AddressDefaultSet = graphql(`mutation AddressDefaultSet($id: ID!) { addressDefaultSet(id: $id) { userErrors { code field message } } }`);
const AddressDelete = graphql(`mutation AddressDelete($id: ID!) { addressDelete(id: $id) { userErrors { code field message } } }`);

export function AddressesPage() {
  const add = <DialogButton label={t('Add an address', '新增地址')} className="button primary">{(close) => <AddressForm onSaved={close} />}</DialogButton>;
  return (
    <Page title={t('Addresses', '收货地址')} action={add}>
      <Loaded query={useRead(Addresses)}>
        {({ addresses }) => addresses?.length
          ? <ul className="card list">{addresses.map((address) => <Entry key={address.id} address={address} />)}</ul>
          : <Empty icon="pin" text={t('You have no addresses yet.', '还没有收货地址。')} />}
      </Loaded>
    </Page>
  );
}

function Entry({ address }: { address: AddressPartsFragment }) {
  const { id } = address;
  return (
    <li className="stack tight">
      <p className="row"><strong>{address.recipient}</strong>{address.phone}{address.isDefault && <span className="tag">{t('Default', '默认')}</span>}</p>
      <p className="muted">{place(address)}</p>
      <div className="row">
        <DialogButton label={t('Edit', '编辑')} title={t('Edit address', '编辑地址')} className="link">{(close) => <AddressForm address={address} onSaved={close} />}</DialogButton>
        {!address.isDefault && <ActionButton className="link" run={() => perform(AddressDefaultSet, { id })}>{t('Make default', '设为默认')}</ActionButton>}
        <ConfirmButton className="link" label={t('Delete', '删除')} question={t('Delete this address? Your orders keep it.', '删除该地址？已有订单不受影响。')} run={() => perform(AddressDelete, { id })} />
      </div>
    </li>
  );
}
