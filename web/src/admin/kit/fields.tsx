import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Checkbox, DatePicker, Form, Input, InputNumber, Tabs, type FormItemProps } from 'antd';
import dayjs from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';
import type { ReactNode } from 'react';
import { t } from '../../shared/language';
import { useSession } from '../frame/session';
import { HtmlPreview } from './display';

dayjs.extend(utc);
dayjs.extend(timezone);

/** What Form.Item hands to the control inside it. */
export interface Control<Value> {
  id?: string;
  value?: Value;
  onChange?: (value: Value) => void;
}

type FieldProps = Pick<FormItemProps, 'name' | 'label' | 'extra' | 'required'>;

const rulesOf = ({ required }: FieldProps) => [{ required }];

export function TextField({ rows, ...field }: FieldProps & { rows?: number }) {
  return <Form.Item {...field} rules={rulesOf(field)}>{rows ? <Input.TextArea rows={rows} /> : <Input />}</Form.Item>;
}

export function IntegerField(field: FieldProps) {
  const whole = { type: 'integer', min: -1e9, max: 1e9, message: t('Must be a whole number of at most nine digits.', '请输入不超过九位的整数。') } as const;
  return <Form.Item {...field} rules={[...rulesOf(field), whole]}><InputNumber /></Form.Item>;
}

/** Money stays text from the keyboard to the API, so nothing rounds it. Empty is null. */
export function DecimalField({ unit, ...field }: FieldProps & { unit?: string }) {
  const { currency } = useSession().shop;
  const exact = { pattern: /^\d+(\.\d{1,2})?$/, message: t('Must be a number such as 12.50.', '请输入数字，如 12.50。') };
  return (
    <Form.Item {...field} rules={[...rulesOf(field), exact]} normalize={(text: string) => text.trim() || null}>
      <Input inputMode="decimal" suffix={<span className="quiet">{unit ?? currency}</span>} />
    </Form.Item>
  );
}

export function CheckField({ label, ...field }: FieldProps) {
  return <Form.Item {...field} valuePropName="checked"><Checkbox>{label}</Checkbox></Form.Item>;
}

/** A moment, typed on the shop's clock and kept as RFC 3339. Empty is null. */
export function MomentField(field: FieldProps) {
  const { timeZone } = useSession().shop;
  const format = 'YYYY-MM-DD HH:mm';
  return (
    <Form.Item
      {...field}
      rules={rulesOf(field)}
      getValueProps={(moment?: string) => ({ value: moment && dayjs(dayjs(moment).tz(timeZone).format(format)) })}
      normalize={(picked: dayjs.Dayjs | null) => picked && dayjs.tz(picked.format(format), timeZone).toISOString()}
    >
      <DatePicker showTime format={format} needConfirm={false} showNow={false} placeholder={t(`${timeZone} time`, `${timeZone} 时间`)} />
    </Form.Item>
  );
}

export function HtmlInput({ id, value = '', onChange }: Control<string>) {
  return (
    <Tabs
      size="small"
      items={[
        { key: 'source', label: 'HTML', children: <Input.TextArea id={id} rows={8} value={value} onChange={(event) => onChange?.(event.target.value)} /> },
        { key: 'preview', label: t('Preview', '预览'), destroyOnHidden: true, children: <HtmlPreview html={value} title={t('Preview', '预览')} /> },
      ]}
    />
  );
}

interface RepeatedProps {
  name: string | (string | number)[];
  /** The words on the button that adds an entry. */
  add: string;
  blank?: object;
  children: (index: number) => ReactNode;
}

/** A list of entries that each have the same fields. */
export function Repeated({ name, add, blank = {}, children }: RepeatedProps) {
  return (
    <Form.List name={name}>
      {(entries, list, { errors }) => (
        <Form.Item>
          {entries.map((entry) => (
            <div className="repeated" key={entry.key}>
              <div>{children(entry.name)}</div>
              <Button type="text" size="small" icon={<DeleteOutlined />} aria-label={t('Remove', '移除')} onClick={() => list.remove(entry.name)} />
            </div>
          ))}
          <Button type="dashed" icon={<PlusOutlined aria-hidden />} onClick={() => list.add(blank)}>{add}</Button>
          <Form.ErrorList errors={errors} />
        </Form.Item>
      )}
    </Form.List>
  );
}
