import styles from './coin.module.css';

export const Coin = () => <span className={styles.coin} />;
