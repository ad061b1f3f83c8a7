import { useState } from 'react';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { Addresses, AddressForm } from '../account/AddressForm';
import { place } from '../format';
import { Refusal } from '../ui/action';
import { DialogButton } from '../ui/ActionButton';
import { Choice, Choices } from '../ui/Form';
import { Loaded } from '../ui/states';

/** The `addressId` field of a form. */
export function AddressChoices() {
  const [picked, setPicked] = useState<string>();
  return (
    <Choices name="addressId" label={t('Deliver to', '收货地址')}>
      <Loaded query={useRead(Addresses)}>
        {({ addresses }) => {
          const chosen = addresses?.find(({ id }) => id === picked) ?? addresses?.[0];
          return addresses?.map((address) => (
            <Choice key={address.id} name="addressId" value={address.id} checked={address === chosen} onChange={() => setPicked(address.id)}>
              <strong>{address.recipient}</strong> {address.phone}<small>{place(address)}</small>
            </Choice>
          ));
        }}
      </Loaded>
      <DialogButton label={t('Add an address', '新增地址')} className="button dashed">
        {(close) => <AddressForm onSaved={(id) => { setPicked(id); close(); }} />}
      </DialogButton>
    </Choices>
  );
}

export function chosenAddress(value: (name: string) => string): string {
  if (!value('addressId')) throw new Refusal([{ code: 'INVALID', field: ['addressId'], message: t('Add an address first.', '请先添加收货地址。') }]);
  return value('addressId');
}
