import { QueryClientProvider } from '@tanstack/react-query';
import { App, ConfigProvider } from 'antd';
import english from 'antd/es/locale/en_US';
import chinese from 'antd/es/locale/zh_CN';
import 'dayjs/locale/zh-cn';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { newQueryClient } from '../shared/hooks';
import { language, locale } from '../shared/language';
import './console.css';
import { Gate } from './frame/Gate';

const motion = !matchMedia('(prefers-reduced-motion: reduce)').matches;
const theme = {
  token: { motion, colorPrimary: '#17695b', colorLink: '#17695b', colorPrimaryBg: '#e7f3f0', colorPrimaryBgHover: '#d7ebe6', colorTextDescription: '#666' },
  components: { Menu: { itemHeight: 32, itemMarginBlock: 2, activeBarBorderWidth: 0 }, Form: { itemMarginBottom: 16, verticalLabelPadding: '0 0 4px' } },
};

document.documentElement.lang = locale;
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={newQueryClient()}>
    <ConfigProvider locale={language === 'zh' ? chinese : english} theme={theme} button={{ autoInsertSpace: false }}>
      <App>
        <BrowserRouter basename="/admin">
          <Gate />
        </BrowserRouter>
      </App>
    </ConfigProvider>
  </QueryClientProvider>,
);
