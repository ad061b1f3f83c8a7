import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { AddressPartsFragment } from '../gql/graphql';
import { perform } from '../ui/action';
import { Field, Form } from '../ui/Form';

graphql(`fragment AddressParts on Address { id recipient phone province city district street isDefault }`);

export const Addresses = graphql(`query Addresses { addresses { ...AddressParts } }`);

const AddressCreate = graphql(`
  mutation AddressCreate($input: AddressInput!) { saved: addressCreate(input: $input) { address { id } userErrors { code field message } } }
`);

const AddressUpdate = graphql(`
  mutation AddressUpdate($id: ID!, $input: AddressInput!) { saved: addressUpdate(id: $id, input: $input) { address { id } userErrors { code field message } } }
`);

export function AddressForm({ address, onSaved }: { address?: AddressPartsFragment; onSaved: (id?: string) => void }) {
  async function save(value: (name: string) => string) {
    const input = {
      recipient: value('recipient'), phone: value('phone'), province: value('province'), city: value('city'),
      district: value('district') || null, street: value('street'),
    };
    const { saved } = await (address ? perform(AddressUpdate, { id: address.id, input }) : perform(AddressCreate, { input }));
    onSaved(saved?.address?.id);
  }
  return (
    <Form submit={t('Save address', '保存地址')} onSubmit={save}>
      <div className="pair">
        <Field name="recipient" label={t('Recipient', '收货人')} defaultValue={address?.recipient} autoComplete="name" required />
        <Field name="phone" label={t('Phone', '手机号')} defaultValue={address?.phone} type="tel" autoComplete="tel" required />
        <Field name="province" label={t('Province', '省份')} defaultValue={address?.province} autoComplete="address-level1" required />
        <Field name="city" label={t('City', '城市')} defaultValue={address?.city} autoComplete="address-level2" required />
      </div>
      <Field name="district" label={t('District (optional)', '区县（选填）')} defaultValue={address?.district ?? ''} autoComplete="address-level3" />
      <Field name="street" label={t('Street and door', '详细地址')} defaultValue={address?.street} autoComplete="street-address" required />
    </Form>
  );
}
