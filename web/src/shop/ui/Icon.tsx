const outlines = {
  home: 'M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  bag: 'M5 8h14l1 13H4zM9 11V6a3 3 0 016 0v5',
  user: 'M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c0-8 16-8 16 0',
  search: 'M11 18a7 7 0 100-14 7 7 0 000 14zM16 16l5 5',
  ticket: 'M3 6h18v4a2 2 0 000 4v4H3v-4a2 2 0 000-4zM14 9v1M14 14v1',
  bolt: 'M13 2L4 14h7l-1 8 10-13h-7z',
  calendar: 'M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4',
  gift: 'M4 12h16v9H4zM3 8h18v4H3zM12 8v13M12 8C5 8 8 0 12 8c4-8 7 0 0 0',
  wallet: 'M3 6v14h18V8H5a2 2 0 010-4h13v4M16 14h1',
  heart: 'M12 20C-3 11 6 0 12 7c6-7 15 4 0 13z',
  star: 'M12 3l2.8 6 6.2.7-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7 9.2 9z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v9h14v-9',
  parcel: 'M12 3l9 4v10l-9 4-9-4V7zM3 7l9 4 9-4M12 11v10',
  pin: 'M12 22C0 10 6 3 12 3s12 7 0 19zM12 12a2 2 0 100-4 2 2 0 000 4z',
  phone: 'M7 2h10v20H7zM11 18h2',
  lock: 'M5 10h14v11H5zM8 10V7a4 4 0 018 0v3',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  chat: 'M4 4h16v12H10l-6 5z',
  leaf: 'M4 20C4 8 10 4 20 4c0 10-4 15-13 13M4 20L14 10',
  check: 'M5 12l5 5 9-10',
  alert: 'M12 3l10 18H2zM12 10v5M12 18v.1',
  close: 'M6 6l12 12M18 6L6 18',
  next: 'M9 5l7 7-7 7',
  previous: 'M15 5l-7 7 7 7',
};

export type IconName = keyof typeof outlines;

export function Icon({ name }: { name: IconName }) {
  return <svg className="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outlines[name]} /></svg>;
}
