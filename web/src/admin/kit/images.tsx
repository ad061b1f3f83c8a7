import { DeleteOutlined, StarOutlined, UploadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Input, Upload } from 'antd';
import { useState } from 'react';
import { t } from '../../shared/language';
import type { Control } from './fields';
import { upload } from './upload';

/** Uploads the chosen files in turn, and reports those that arrived even if a later one is refused. */
function UploadButton({ multiple, onUploaded }: { multiple?: boolean; onUploaded: (urls: string[]) => void }) {
  const sending = useMutation({
    mutationFn: async (files: File[]) => {
      const urls: string[] = [];
      try {
        for (const file of files) urls.push((await upload<{ url: string }>('/uploads/images', file)).url);
      } finally {
        if (urls.length > 0) onUploaded(urls);
      }
    },
  });
  function take(file: File, files: File[]) {
    if (file === files[0]) sending.mutate(files);
    return Upload.LIST_IGNORE;
  }
  return (
    <>
      <Upload accept="image/*" multiple={multiple} showUploadList={false} beforeUpload={take} disabled={sending.isPending}>
        <Button icon={<UploadOutlined aria-hidden />} loading={sending.isPending}>{t('Upload', '上传')}</Button>
      </Upload>
      {sending.error && <Alert type="error" showIcon title={sending.error.message} />}
    </>
  );
}

/** One picture's address, typed or uploaded. */
export function ImageInput({ id, value, onChange }: Control<string | null>) {
  return (
    <div className="row">
      {value && <img className="thumbnail wide" src={value} alt="" />}
      <Input id={id} style={{ flex: '1 1 140px' }} placeholder="https://" value={value ?? ''} onChange={(event) => onChange?.(event.target.value || null)} />
      <UploadButton onUploaded={([url]) => onChange?.(url ?? null)} />
    </div>
  );
}

/** An item's pictures, the main one first. */
export function ImagesInput({ id, value = [], onChange }: Control<string[]>) {
  const [link, setLink] = useState('');
  const set = (urls: string[]) => onChange?.([...new Set(urls)]);
  function addLink() {
    if (link.trim()) set([...value, link.trim()]);
    setLink('');
  }
  return (
    <div className="stack">
      <div className="row" hidden={value.length === 0}>
        {value.map((url, index) => (
          <div key={url}>
            <img className="thumbnail large" src={url} alt={t(`Image ${index + 1}`, `图片 ${index + 1}`)} />
            <Button type="text" icon={<StarOutlined />} disabled={index === 0} aria-label={t('Make it the main image', '设为主图')} onClick={() => set([url, ...value])} />
            <Button type="text" icon={<DeleteOutlined />} aria-label={t('Remove the image', '移除图片')} onClick={() => set(value.filter((other) => other !== url))} />
          </div>
        ))}
      </div>
      <div className="row">
        <UploadButton multiple onUploaded={(urls) => set([...value, ...urls])} />
        <Input
          id={id}
          style={{ flex: '1 1 140px' }}
          placeholder={t('or paste a link', '或粘贴图片链接')}
          value={link}
          onChange={(event) => setLink(event.target.value)}
          onBlur={addLink}
          onPressEnter={(event) => { event.preventDefault(); addLink(); }}
        />
      </div>
    </div>
  );
}
